/** The bundlers of edge runtimes give a `.wasm` import as a compiled module. */
declare const wasmModule: WebAssembly.Module
export default wasmModule
