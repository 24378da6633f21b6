import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Skill } from '@errand/core'
import { ignoring } from '../private-files.ts'
import { MAX_FILE_BYTES, parseSkill, type SavedSkill } from './skill-file.ts'

export type OnBroken = (problem: { file: string; message: string }) => void

interface Entry {
  /** Changes whenever the file does. */
  stamp: string
  /** A broken file has none. */
  skill?: SavedSkill
}

interface Contents {
  entries: Map<string, Entry>
  bindings: Readonly<Record<string, Skill>>
}

/** An edit within a file leaves its folder's time alone, so it shows only when the last reading is this old. */
const FRESH_MS = 1000
/** File times are coarse: a change just after a reading can bear a time just before it. */
const TIME_GRAIN_MS = 20

const isSkillFile = (name: string): boolean => /^[^.].*\.ya?ml$/i.test(name)

function bindingsOf(entries: Map<string, Entry>): Contents['bindings'] {
  const bindings: Record<string, Skill> = {}
  for (const { skill } of entries.values()) {
    if (!skill) continue
    const { name, ...binding } = skill
    bindings[`skill_${name}`] = binding
  }
  return Object.freeze(bindings)
}

/** The skills of a folder, kept in memory. Each file is parsed once for each change to it. */
export class Shelf {
  readonly #folder: string
  readonly #onBroken: OnBroken
  #contents: Contents = { entries: new Map(), bindings: Object.freeze({}) }
  #reading?: { at: number; done: Promise<Contents> }

  constructor(folder: string, onBroken: OnBroken) {
    this.#folder = folder
    this.#onBroken = onBroken
  }

  /** The same object for as long as the files are the same. Most calls cost one `stat`. */
  async current(): Promise<Contents> {
    const changedAt = (await stat(this.#folder).catch(ignoring('ENOENT')))?.ctimeMs
    const at = this.#reading?.at ?? 0
    const isUnchanged = changedAt ? changedAt < at - TIME_GRAIN_MS : !this.#contents.entries.size
    return this.#reading && isUnchanged && Math.abs(Date.now() - at) < FRESH_MS ? this.#reading.done : this.read()
  }

  /** Makes the next call read the folder, whatever the file system's clock says. */
  forget(): void {
    if (this.#reading) this.#reading.at = 0
  }

  /** Reads the folder afresh, after any reading that is under way. */
  read(): Promise<Contents> {
    const scan = (): Promise<Contents> => this.#scan()
    this.#reading = { at: Date.now(), done: this.#reading?.done.then(scan, scan) ?? scan() }
    return this.#reading.done
  }

  async #scan(): Promise<Contents> {
    const names = ((await readdir(this.#folder).catch(ignoring('ENOENT'))) ?? []).filter(isSkillFile).sort()
    const stamps = await Promise.all(names.map((name) => this.#stamp(name)))
    const known = this.#contents.entries
    if (names.length === known.size && names.every((name, index) => known.get(name)?.stamp === stamps[index])) {
      return this.#contents
    }
    const entries = new Map<string, Entry>()
    for (const [index, name] of names.entries()) {
      const stamp = stamps[index] as string
      const entry = known.get(name)
      entries.set(name, entry?.stamp === stamp ? entry : { stamp, skill: await this.#load(name) })
    }
    this.#contents = { entries, bindings: bindingsOf(entries) }
    return this.#contents
  }

  #stamp(name: string): Promise<string> {
    return stat(join(this.#folder, name)).then(({ ino, size, ctimeMs }) => `${ino} ${size} ${ctimeMs}`, String)
  }

  async #load(name: string): Promise<SavedSkill | undefined> {
    const file = join(this.#folder, name)
    try {
      const stats = await stat(file)
      if (!stats.isFile() || stats.size > MAX_FILE_BYTES) {
        throw new Error(`A skill is a file of at most ${MAX_FILE_BYTES} bytes.`)
      }
      return await parseSkill(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)), name)
    } catch (error) {
      this.#onBroken({ file, message: (error as Error).message })
      return undefined
    }
  }
}
