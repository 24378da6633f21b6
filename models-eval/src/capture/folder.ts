import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UsageError } from '../errors.ts'
import type { Judgement } from '../judge/verdict.ts'
import type { Redact } from '../models/redact.ts'
import type { Plan, Run, Transcript } from './record.ts'

const namesIn = (path: string): string[] => (existsSync(path) ? readdirSync(path).sort() : [])

/** One capture on disk. Each file is written whole as soon as it is known, so an interruption loses one run at most. */
export class CaptureFolder {
  readonly path: string
  readonly #redact: Redact

  constructor(path: string, redact: Redact) {
    this.path = path
    this.#redact = redact
  }

  /** The captures that have a run, oldest first. */
  static all(root: string, redact: Redact): CaptureFolder[] {
    return namesIn(root)
      .map((name) => new CaptureFolder(join(root, name), redact))
      .filter((folder) => existsSync(join(folder.path, 'plan.json')) && folder.#runFiles().length)
  }

  plan(): Plan {
    return this.#read('plan.json')
  }

  runs(): Run[] {
    return this.#runFiles().map((name) => this.#read(`runs/${name}`))
  }

  transcript(id: string): Transcript {
    return this.#read(`transcripts/${id}.json`)
  }

  judgement(id: string): Judgement | undefined {
    const file = `judgements/${id}.json`
    return existsSync(join(this.path, file)) ? this.#read(file) : undefined
  }

  saveRun(run: Run, transcript: Transcript): void {
    this.saveJson(`transcripts/${run.id}.json`, transcript)
    this.saveJson(`runs/${run.id}.json`, run)
  }

  saveJudgement(id: string, judgement: Judgement): void {
    this.saveJson(`judgements/${id}.json`, judgement)
  }

  saveJson(file: string, value: unknown): void {
    const json = JSON.stringify(value, (_, each) => (typeof each === 'string' ? this.#redact(each) : each), 2)
    this.saveText(file, `${json}\n`)
  }

  saveText(file: string, text: string): void {
    const path = join(this.path, file)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(`${path}.partial`, text)
    renameSync(`${path}.partial`, path)
  }

  #runFiles(): string[] {
    return namesIn(join(this.path, 'runs')).filter((name) => /^\d+\.json$/.test(name))
  }

  #read<Value>(file: string): Value {
    const path = join(this.path, file)
    try {
      return JSON.parse(readFileSync(path, 'utf8'))
    } catch (error) {
      throw new UsageError(`${path} cannot be read: ${(error as Error).message}`)
    }
  }
}
