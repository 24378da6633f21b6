declare module 'sucrase/dist/esm/parser/tokenizer/state.js' {
  export default class State {
    error: Error | null
  }
}
