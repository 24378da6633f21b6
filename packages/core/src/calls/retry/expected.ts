import { type Call, identityOf } from '../../log/call.ts'
import { decode } from '../../protocol/host-values.ts'
import type { Write } from './steps.ts'
import { valuesOf } from './terms.ts'

/** A write that passes on an older answer than these has a new scout sent out. */
const RECENT_CALLS = 20

/** The new writes that a scout has seen a retry make. `place` says how many recorded calls were still unclaimed. */
export class Expected {
  readonly #identities = new Set<string>()
  readonly #inputsByPlace = new Map<string, string[]>()

  add(write: Write, place: number): void {
    this.#identities.add(identityOf(write))
    const key = `${place} ${write.tool}`
    if (!this.#inputsByPlace.get(key)?.push(write.input)) this.#inputsByPlace.set(key, [write.input])
  }

  /**
   * Whether the script is still doing as was foreseen. A scout makes answers up, so a write may differ by real ones.
   * @param calls Those of the retry so far.
   */
  take(write: Write, place: number, calls: Call[]): boolean {
    const foreseen = this.#inputsByPlace.get(`${place} ${write.tool}`)?.shift()
    if (this.#identities.has(identityOf(write))) return true
    if (foreseen === undefined) return false
    const recent = calls.slice(-RECENT_CALLS).filter(({ reused, readOnly }) => !reused && !readOnly)
    const answers = recent.flatMap(({ answer }) => (answer && !answer.error ? answer.payload : []))
    const known = new Set([foreseen, ...answers].map(decode).flatMap(valuesOf))
    return valuesOf(decode(write.input)).every((value) => known.has(value))
  }
}
