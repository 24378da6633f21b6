import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { type Image, restoreImage, takeImage } from './image.ts'
import { importsFor } from './imports.ts'
import { Memory } from './memory.ts'
import type { World } from './world.ts'

/** The two files that are taken from the `pyodide` package. None of its JavaScript is loaded. */
export interface Build {
  wasm: WebAssembly.Module
  library: Buffer
}

export function readBuild(): Build {
  const read = (name: string) => readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`))
  return { wasm: new WebAssembly.Module(read('pyodide.asm.wasm')), library: read('python_stdlib.zip') }
}

interface Exports {
  memory: WebAssembly.Memory
  __indirect_function_table: WebAssembly.Table
  __stack_pointer: WebAssembly.Global
  __wasm_apply_data_relocs?(): void
  __wasm_call_ctors(): void
  emscripten_stack_init(): void
  emscripten_stack_get_end(): number
  malloc(size: number): number
  Py_InitializeEx(installSignals: number): void
  PyRun_SimpleString(source: number): number
}

type TableEntry = (first: number, second: number, third: number) => number

/** One instance of CPython. It runs one script at a time, and the image makes it new again. */
export class Machine {
  readonly memory = new Memory(() => this.#exports.memory)
  readonly #exports: Exports
  readonly #stackTop: number
  #world?: World

  constructor({ wasm, library }: Build) {
    const entries: TableEntry[] = []
    const imports = importsFor(wasm, {
      memory: this.memory,
      world: () => this.#world as World,
      library,
      callLoosely: (index, first, second, third) => {
        entries[index] ??= this.#exports.__indirect_function_table.get(index)
        return (entries[index] as TableEntry)(first, second, third)
      },
    })
    this.#exports = new WebAssembly.Instance(wasm, imports).exports as unknown as Exports
    this.#stackTop = this.#exports.__stack_pointer.value
  }

  /** Starts the interpreter from nothing, runs some Python, and gives the image of the result. */
  boot(world: World, source: string): Image {
    this.#world = world
    this.#exports.__wasm_apply_data_relocs?.()
    this.#exports.__wasm_call_ctors()
    this.#exports.Py_InitializeEx(0)
    if (!this.run(world, source)) throw new Error(`Python did not start:\n${world.diagnostics}`)
    this.memory.bytes().fill(0, this.#exports.emscripten_stack_get_end(), this.#stackTop)
    return takeImage(this.memory)
  }

  restore(image: Image): void {
    this.#world = undefined
    restoreImage(this.memory, image)
    this.#exports.__stack_pointer.value = this.#stackTop
    this.#exports.emscripten_stack_init()
  }

  /** Runs Python in the main module, and says whether it ended without an exception. */
  run(world: World, source: string): boolean {
    this.#world = world
    const address = this.#exports.malloc(Buffer.byteLength(source) + 1)
    this.memory.writeString(address, source)
    return this.#exports.PyRun_SimpleString(address) === 0
  }
}
