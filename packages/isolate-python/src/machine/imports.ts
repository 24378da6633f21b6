/** The seal. CPython can do only what these imports do, and none of them touches the host's system or its JavaScript. */
import type { StopReason } from '@errand/core/driver'
import { ERRNO, fileCalls } from './files.ts'
import type { Memory } from './memory.ts'
import { timeCalls } from './time.ts'
import type { World } from './world.ts'

/** Unwinds the interpreter. Python code cannot catch it. */
export class Halt extends Error {
  readonly reason: StopReason

  constructor(reason: StopReason, message: string) {
    super(message)
    this.reason = reason
  }
}

/** Strings keep their hashes in the image, so the hash seed cannot vary. Sets then iterate alike in every run. */
const ENVIRONMENT = ['PYTHONHOME=/', 'PYTHONUTF8=1', 'PYTHONDONTWRITEBYTECODE=1', 'PYTHONHASHSEED=0', 'TZ=UTC']
const GROWTH = 1.25
const NAME_NOT_KNOWN = -2

function processCalls(memory: Memory, world: () => World) {
  return {
    environ_sizes_get(count: number, size: number): number {
      memory.writeInts(count, ENVIRONMENT.length)
      return memory.writeInts(size, ENVIRONMENT.join('\0').length + 1)
    },
    environ_get(pointers: number, text: number): number {
      let address = text
      for (const [index, entry] of ENVIRONMENT.entries()) {
        memory.writeInts(pointers + 4 * index, address)
        address += memory.writeString(address, entry)
      }
      return 0
    },
    random_get(out: number, length: number): number {
      world().fillRandom(memory.bytes(out, length))
      return 0
    },
    emscripten_get_heap_max: (): number => world().maxBytes,
    emscripten_resize_heap(signed: number): number {
      const { maxBytes } = world()
      const wanted = signed >>> 0
      if (wanted > maxBytes) throw new Halt('memory', 'The script ran out of memory.')
      memory.growTo(Math.min(maxBytes, Math.max(wanted, memory.size * GROWTH)))
      return 1
    },
    _emscripten_get_progname: (out: number): number => memory.writeString(out, 'python'),
    _Py_emscripten_runtime: (): number => 0,
    __syscall_getuid32_js: (): number => 0,
    __hiwire_deduplicate_new: (): null => null,
    _maybe_poll_async: (): null => null,
    _emscripten_system: (): number => -ERRNO.NOSYS,
    _mmap_js: (): number => -ERRNO.NOSYS,
    _setitimer_js: (): number => -ERRNO.NOSYS,
    getaddrinfo: (): number => NAME_NOT_KNOWN,
    getnameinfo: (): number => NAME_NOT_KNOWN,
    getprotobyname: (): number => 0,
  }
}

/** Any other system call fails as one that the system lacks, and any other function halts the interpreter. */
function refusal(module: string, name: string): () => number {
  if (name.startsWith('__syscall_')) return () => -ERRNO.NOSYS
  if (module !== 'env' && name !== 'proc_exit') return () => ERRNO.NOSYS
  return () => {
    throw new Halt('crash', `Python called ${name}, which the sandbox does not have.`)
  }
}

export interface Surroundings {
  memory: Memory
  world: () => World
  library: Buffer
  /** Calls an entry of the function table, however few of the arguments it takes. */
  callLoosely(index: number, first: number, second: number, third: number): number
}

export function importsFor(wasm: WebAssembly.Module, given: Surroundings): WebAssembly.Imports {
  const { memory, world, library, callLoosely } = given
  const own: WebAssembly.ModuleImports = {
    ...fileCalls(memory, world, library),
    ...timeCalls(memory, world),
    ...processCalls(memory, world),
    _PyEM_TrampolineCall_JS: callLoosely,
  }
  const imports: WebAssembly.Imports = {}
  for (const { module, name, kind } of WebAssembly.Module.imports(wasm)) {
    imports[module] ??= {}
    imports[module][name] =
      kind === 'global'
        ? new WebAssembly.Global({ value: 'i32', mutable: true }, 0)
        : (own[name] ?? refusal(module, name))
  }
  return imports
}
