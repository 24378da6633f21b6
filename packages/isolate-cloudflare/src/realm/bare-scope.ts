/** What the language itself defines. Naming what stays means that a global which workerd gains later is hidden too. */
const LANGUAGE = new Set(
  `globalThis Infinity NaN undefined eval isFinite isNaN parseFloat parseInt escape unescape
  decodeURI decodeURIComponent encodeURI encodeURIComponent
  Object Function Boolean Symbol Number BigInt Math Date String RegExp Array JSON Intl Promise Proxy Reflect
  Map Set WeakMap WeakSet Iterator DisposableStack AsyncDisposableStack ArrayBuffer DataView
  Error AggregateError EvalError RangeError ReferenceError SuppressedError SyntaxError TypeError URIError
  Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array
  Float16Array Float32Array Float64Array BigInt64Array BigUint64Array`.split(/\s+/),
)

/** Leaves the global scope as a bare engine's. Most of workerd's globals are on the scope's prototypes. */
export function makeScopeBare(): void {
  for (let owner: object = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!LANGUAGE.has(name)) delete owner[name as never]
    }
  }
}
