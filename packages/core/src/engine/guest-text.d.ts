/** Each is one bundle of `guest/` as text, made by `build/guest-bundles.ts`. */
declare module 'guest:*' {
  const text: string
  export default text
}
