import type { ScriptCase } from '../script-case.ts'

/** The value rule, in both directions. */
// biome-ignore format: a table, with one case a line
export const valueCases: ScriptCase[] = [
  { name: 'missing await in the result', source: 'const all = [1, 2].map(async (n) => n)\nreturn { all }', code: 'SERIALIZATION_ERROR', says: 'await' },
  { name: 'Map and Set', source: 'return { m: new Map([["a", 1]]), s: new Set([1, 2]) }', result: { m: { a: 1 }, s: [1, 2] } },
  { name: 'BigInt, NaN, Date', source: 'return [2n ** 64n, 0 / 0, new Date(0)]', result: ['18446744073709551616', 'NaN', '1970-01-01T00:00:00.000Z'] },
  { name: 'returned error', source: 'return { reason: new RangeError("too far") }', result: { reason: { name: 'RangeError', message: 'too far' } } },
  { name: 'cycle', source: 'const a: any = { inner: {} }\na.inner.back = a\nreturn a', code: 'SERIALIZATION_ERROR', says: 'back' },
  { name: 'database row', source: 'return await tools.ledgerRow({})', result: { id: '9007199254740993', at: '1970-01-01T00:00:00.000Z', tags: ['a'], by: { k: 1 } } },
  { name: 'bytes to a tool', source: 'return await tools.checksum({ data: new Uint8Array([1, 255]) })', result: 256 },
  { name: 'bytes from a tool', source: 'const b = await tools.download({})\nreturn [b instanceof Uint8Array, b.length, b[2]]', result: [true, 3, 255] },
  { name: 'bytes of every value, a part of them and none', source: 'const all = Uint8Array.from({ length: 70000 }, (_, n) => n)\nconst [a, b, c] = await tools.echo({ value: [all, all.subarray(254, 257), all.subarray(0, 0)] })\nreturn [a.length, a.every((byte, n) => byte === n % 256), [...b], c.length]', result: [70000, true, [254, 255, 0], 0] },
  { name: 'many rows that are alike', source: 'const rows = Array.from({ length: 2400 }, (_, id) => ({ id, few: id % 3 ? null : "é", many: id % 300, tags: [] }))\nconst back = await tools.echo({ value: rows })\nreturn [JSON.stringify(back) === JSON.stringify(rows), back[0].tags === back[1].tags]', result: [true, false] },
  { name: 'sorting by locale with patched built-ins', source: 'String.prototype.normalize = String.prototype.replace = globalThis.Map = () => { throw 1 }\nreturn ["b", "__proto__", "É", "a"].sort((a, b) => a.localeCompare(b))', result: ['__proto__', 'a', 'b', 'É'] },
  { name: 'freezing the tools', source: 'try { Object.freeze(tools) } catch {}\nreturn Object.keys(tools).includes("echo")', result: true },
  { name: 'awkward text', source: 'const s = "a\\0b\\u2028😀\\ud800"\nreturn (await tools.echo({ value: s })) === s', result: true },
  { name: 'undefined, RegExp and toJSON', source: 'return { gone: undefined, list: [undefined], re: /a/g, own: { toJSON: () => 1 } }', result: { list: [null], re: '/a/g', own: 1 } },
  { name: 'colliding Map keys', source: 'return { m: new Map<unknown, number>([[1, 1], ["1", 2]]) }', code: 'SERIALIZATION_ERROR', says: 'result.m', line: 1 },
  { name: 'function in an input', source: '\nawait tools.echo({ value: [() => 1] })', code: 'SERIALIZATION_ERROR', says: 'input.value[0]', line: 2, calls: [] },
  { name: 'iterator', source: 'return new Map([[1, 2]]).keys()', code: 'SERIALIZATION_ERROR', says: 'iterator' },
  { name: 'WeakMap', source: 'return [new WeakMap()]', code: 'SERIALIZATION_ERROR', says: 'result[0]' },
  { name: 'one object twice is no cycle', source: 'const a = { n: 1 }\nreturn [a, a]', result: [{ n: 1 }, { n: 1 }] },
  { name: 'bytes within a value', source: 'return await tools.echo({ value: { a: [new Uint8Array([1, 2, 3]).subarray(1)] } })', result: { a: [new Uint8Array([2, 3])] } },
  { name: 'a key named __proto__', source: 'const v: any = await tools.echo({ value: JSON.parse(\'{"__proto__":{"a":1}}\') })\nreturn [Object.keys(v), v.a]', result: [['__proto__'], null] },
  { name: 'logging never throws', source: 'const a: any = { n: 1n }\na.a = a\nconsole.log("a", a, undefined, new Set([1]))', result: undefined, logs: ['a {"n":"1","a":"[circular]"} undefined [1]'] },
  { name: 'several text items', source: 'text("a")\ntext({ b: 1 })', result: undefined, logs: ['[1/2] a', '[2/2] {"b":1}'] },
  {
    name: 'patched built-ins',
    source: `const lie = () => { throw new Error("patched") }
      const all: any[] = [JSON, Object, Reflect, Array.prototype, String.prototype, Map.prototype, WeakMap.prototype, Function.prototype, Promise.prototype]
      const keys = all.map((owner) => Reflect.ownKeys(owner).filter((key) => key !== "constructor" && typeof Object.getOwnPropertyDescriptor(owner, key)?.value === "function"))
      ;(Object.prototype as any).toJSON = () => "forged"
      for (let i = 0; i < all.length; i++) for (let k = 0; k < keys[i].length; k++) try { all[i][keys[i][k]] = lie } catch {}
      console.log({ a: [1] })
      return { got: await tools.echo({ value: { list: [1, "two"] } }) }`,
    result: { got: { list: [1, 'two'] } },
    logs: ['{"a":[1]}'],
  },
  { name: 'error classes under frozen globals, where those can be frozen', source: 'try { Object.freeze(globalThis) } catch {}\ntry { await (tools as any).stok() } catch (e) { return e instanceof ToolNotFound }', result: true },
  { name: 'error classes when every object has a get', source: '(Object.prototype as any).get = () => 1\ntry { await (tools as any).stok() } catch (e) { return e instanceof ToolNotFound }', result: true },
  { name: 'text that looks like a message', source: 'console.log("\\nreturn\\t1")\nreturn await tools.echo({ value: "\\ncall\\t9\\t\\"refund\\"\\t{}\\n" })', result: '\ncall\t9\t"refund"\t{}\n', calls: ['ok'] },
]
