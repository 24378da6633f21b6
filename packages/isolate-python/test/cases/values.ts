import type { ScriptCase } from '@errand/conformance'

/** The value rule, in both directions. */
// biome-ignore format: a table, with one case a line
export const valueCases: ScriptCase[] = [
  { name: 'collections', source: 'return [{3, 1}, (1, 2), range(2), collections.deque("a"), collections.Counter("aa"), {"k": 1}.keys()]', result: [[1, 3], [1, 2], [0, 1], ['a'], { a: 2 }, ['k']] },
  { name: 'integers at the edge', source: 'return [2**53 - 1, 2**53, -2**64, True]', result: [9007199254740991, '9007199254740992', '-18446744073709551616', true] },
  { name: 'a vast integer', source: 'return len(tools.echo(value=10**5000))', result: 5001 },
  { name: 'floats that are not finite', source: 'return [math.nan, math.inf, -math.inf, 0.1]', result: ['NaN', 'Infinity', '-Infinity', 0.1] },
  { name: 'dates', source: 'from datetime import *\nreturn [date(2024, 1, 2), datetime(2024, 1, 2, 3, tzinfo=UTC), datetime(2024, 1, 2, 3), timedelta(minutes=-1.5)]', result: ['2024-01-02', '2024-01-02T03:00:00Z', '2024-01-02T03:00:00', '-PT90S'] },
  { name: 'decimals', source: 'D = decimal.Decimal\nreturn [D("0.10") + D("0.20"), D(100).normalize()]', result: ['0.30', '100'] },
  { name: 'enum, UUID, pattern and instance', source: 'import enum, uuid\nclass C:\n  def __init__(self): self.a, self._b = 1, 2\nreturn [enum.Enum("E", {"A": "a"}).A, uuid.UUID(int=1), re.compile("a+"), C()]', result: ['a', '00000000-0000-0000-0000-000000000001', 'a+', { a: 1 }] },
  { name: 'returned error', source: 'return {"reason": ValueError("too far")}', result: { reason: { name: 'ValueError', message: 'too far' } } },
  { name: 'keys that are not strings', source: 'return {1: "a", None: "b", datetime.date(2024, 1, 2): "c"}', result: { 1: 'a', null: 'b', '2024-01-02': 'c' } },
  { name: 'colliding keys', source: '\nreturn {"m": {1: 1, "1": 2}}', code: 'SERIALIZATION_ERROR', says: 'result.m', line: 2 },
  { name: 'a tuple for a key', source: 'return {(1, 2): 3}', code: 'SERIALIZATION_ERROR', says: 'tuple' },
  { name: 'cycle', source: 'a = {"inner": {}}\na["inner"]["back"] = a\nreturn a', code: 'SERIALIZATION_ERROR', says: 'result.inner.back', line: 3 },
  { name: 'one list twice is no cycle', source: 'a = [1]\nreturn [a, a]', result: [[1], [1]] },
  { name: 'too deep', source: 'a = []\nfor _ in range(600): a = [a]\nreturn a', code: 'SERIALIZATION_ERROR', says: 'levels deep' },
  { name: 'generator', source: 'return (n for n in [1])', code: 'SERIALIZATION_ERROR', says: 'list(it)' },
  { name: 'missing await', source: 'async def f(): return 1\nreturn [f()]', code: 'SERIALIZATION_ERROR', says: 'await' },
  { name: 'a tool that was not called', source: 'return tools.stock', code: 'SERIALIZATION_ERROR', says: 'Call it' },
  { name: 'function in an input', source: '\ntools.echo(value=[len])', code: 'SERIALIZATION_ERROR', says: 'input.value[0]', line: 2, calls: [] },
  { name: 'database row', source: 'return tools.ledger_row()', result: { id: '9007199254740993', at: '1970-01-01T00:00:00.000Z', tags: ['a'], by: { k: 1 } } },
  { name: 'bytes to a tool', source: 'return tools.checksum(data=b"\\x01\\xff")', result: 256 },
  { name: 'bytes from a tool', source: 'return repr(tools.download())', result: "b'\\x00\\x80\\xff'" },
  { name: 'bytes within a value', source: 'return tools.echo(value={1: [bytearray([2, 3])]})', result: { 1: [new Uint8Array([2, 3])] } },
  { name: 'awkward text', source: 's = "a\\0b\\u2028\\x85😀\\ud800\\\\"\nreturn tools.echo(value=s) == s', result: true },
  { name: 'text that looks like a message', source: 'print("\\nreturn\\t1")\nreturn tools.echo(value="\\ncall\\t9\\t{}\\n")', result: '\ncall\t9\t{}\n', calls: ['ok'] },
  { name: 'megabytes in both directions', source: 'value = "é😀x" * 500_000\nreturn tools.echo(value=value) == value', result: true },
  { name: 'text never raises', source: 'text("a")\na = {"b": b"12"}\na["a"] = a\ntext(a)', result: undefined, logs: ['[1/2] a', '[2/2] {"b":"[2 bytes]","a":"[circular]"}'] },
  { name: 'streams', source: 'import sys\nprint("a\\nb")\nprint()\nprint("c", file=sys.stderr)\ncsv.writer(sys.stdout, lineterminator="\\n").writerow([1, 2])', result: 4, logs: ['a\nb', '', 'c', '1,2'] },
  { name: 'patched built-ins', source: 'import builtins\njson.loads = json.dumps = list = None\nrow = tools.echo(value=[(1,)])\nbuiltins.len = builtins.isinstance = None\nreturn row', result: [[1]] },
]
