import { isShape, type Shape, sizeOf, widen } from './shape.ts'

/** A shape that has grown this large is kept as it is. */
const MAX_PARTS = 600

export interface ShapesOptions {
  /** What `toJSON` gave. Anything in it that is no shape is ignored, and learnt again. */
  saved?: unknown
  /** Called after a call has taught something new. */
  onChange?(): void
}

/** What untyped tools have returned, by name. All sessions and instances that are given one of these share it. */
export class Shapes {
  #byTool: ReadonlyMap<string, Shape>
  readonly #onChange?: () => void

  constructor({ saved, onChange }: ShapesOptions = {}) {
    const entries = Object.entries(saved ?? {}).filter((entry): entry is [string, Shape] => isShape(entry[1]))
    this.#byTool = new Map(entries)
    this.#onChange = onChange
  }

  /** What is known now. Later answers do not change it. */
  get known(): ReadonlyMap<string, Shape> {
    return this.#byTool
  }

  /** @param isShared Whether more than one session sees these shapes. */
  learn(tool: string, output: unknown, isShared = true): void {
    const before = this.#byTool.get(tool)
    const shape = widen(before, output, isShared)
    if (shape === before || !shape.kinds.length || (before && sizeOf(shape) > MAX_PARTS)) return
    this.#byTool = new Map(this.#byTool).set(tool, shape)
    if (this.#onChange) setTimeout(this.#onChange)
  }

  toJSON(): Record<string, unknown> {
    return Object.fromEntries(this.#byTool)
  }
}
