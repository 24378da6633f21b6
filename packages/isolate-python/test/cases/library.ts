import type { ScriptCase } from '@errand/conformance'

const refused = (attempt: string): string => `try:\n  ${attempt}\nexcept OSError:\n  return "refused"`

/** The standard library: what works, and what the seal leaves out. */
// biome-ignore format: a table, with one case a line
export const libraryCases: ScriptCase[] = [
  { name: 'the common modules are loaded already', source: 'import sys\nreturn [m for m in "json re math collections itertools datetime statistics decimal csv".split() if m not in sys.modules]', result: [] },
  { name: 'a module from outside the image', source: 'import tomllib, sqlite3\nreturn [tomllib.loads("a = 1"), sqlite3.connect(":memory:").execute("select 2").fetchone()]', result: [{ a: 1 }, [2]] },
  { name: 'hashes and compression', source: 'import hashlib, zlib\nreturn [hashlib.sha256(b"").hexdigest()[:8], zlib.decompress(zlib.compress(b"a")).decode()]', result: ['e3b0c442', 'a'] },
  { name: '32 bits', source: 'import sys\nreturn sys.maxsize', result: 2 ** 31 - 1 },
  { name: 'UTC', source: 'import time\nD = datetime.datetime\nreturn [D.fromtimestamp(4e9), D(2020, 1, 1).timestamp(), D.strptime("1 Mar 2024", "%d %b %Y").strftime("%A %j"), time.gmtime(5184000).tm_yday, time.mktime((2020, 1, 1, 0, 0, 0, 0, 0, 0)), str(D(2020, 1, 1).astimezone().tzinfo)]', result: ['2096-10-02T07:06:40', 1577836800, 'Friday 061', 61, 1577836800, 'UTC'] },
  { name: 'a named time zone', source: 'from zoneinfo import ZoneInfo\nZoneInfo("Europe/Paris")', code: 'SCRIPT_ERROR', says: 'fixed offset' },
  { name: 'sleep moves the clocks', source: 'import time\na, b = time.time(), time.monotonic()\ntime.sleep(0.05)\nreturn [time.time() - a >= 0.05, time.monotonic() - b >= 0.05]', result: [true, true] },
  { name: 'busy wait ends', source: 'import time\nend = time.time() + 0.1\nwhile time.time() < end: pass\nreturn "ended"', result: 'ended' },
  { name: 'no JavaScript', source: 'found = []\nfor name in ("js", "pyodide", "pyodide_js", "pyodide.ffi", "_pyodide_core", "ctypes"):\n  try: found.append(__import__(name).__name__)\n  except ImportError: pass\nreturn found', result: [] },
  { name: 'no environment', source: 'import os\nreturn [name for name in os.environ if not name.startswith(("PYTHON", "TZ", "LC_"))]', result: [] },
  { name: 'no socket', source: refused('import socket; socket.socket()'), result: 'refused' },
  { name: 'no listing', source: refused('import os; os.listdir(".")'), result: 'refused' },
  { name: 'no input', source: 'input()', code: 'SCRIPT_ERROR', says: 'EOFError' },
  { name: 'stdout can be reconfigured', source: 'import sys\nsys.stdout.reconfigure(encoding="utf-8")\nprint("é")', logs: ['é'] },
  { name: 'a length past 32 bits', source: 'len(range(10**10))', code: 'SCRIPT_ERROR', says: '32-bit' },
]
