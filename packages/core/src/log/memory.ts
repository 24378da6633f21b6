/** All the logs that this process holds share one budget. Past it the heaviest pays, whichever of them has just grown. */
import { RunFailure } from '../base/failure.ts'
import { fittingHeap } from '../base/heap.ts'
import type { Log } from './log.ts'

interface Account {
  chars: number
  maxChars: number
  /** Its script no longer runs, and it only waits for the store. It has nothing left to pay with. */
  isLeaving: boolean
  stop(failure: RunFailure): void
}

/** A log may be shed however small it is, but one of this size is never the reason that memory is short. */
export const HARMLESS_CHARS = 256 * 1024
const HEAP_SHARE = 1 / 8

const accounts = new Map<Log, Account>()
const totals = { staying: 0, leaving: 0 }

function count({ chars, isLeaving }: Account, sign: 1 | -1): void {
  totals[isLeaving ? 'leaving' : 'staying'] += sign * chars
}

function recount(log: Log, account: Account, isLeaving = account.isLeaving): void {
  count(account, -1)
  account.chars = Math.max(log.chars, log.inTransit) + (log.spare?.chars ?? 0)
  account.isLeaving = isLeaving || log.state.status !== 'running'
  count(account, 1)
}

const budgetFor = (chars: number, maxChars: number): number => fittingHeap(maxChars, HEAP_SHARE, chars)

/** The logs that are leaving may take a budget of their own. Past that they count against the large ones that stay. */
function isShort({ chars, maxChars }: Account): boolean {
  const { staying, leaving } = totals
  const budget = budgetFor(staying + leaving, maxChars)
  return staying > budget || (chars > HARMLESS_CHARS && staying + leaving > 2 * budget)
}

function heaviest(): [Log, Account] | undefined {
  let found: [Log, Account] | undefined
  for (const [log, account] of accounts) {
    if (account.isLeaving || log.isBeingReplayed) continue
    const canPay = log.spare || log.state.turns || account.chars > HARMLESS_CHARS
    if (canPay && account.chars > (found?.[1].chars ?? 0) && isShort(account)) found = [log, account]
  }
  return found
}

let isMakingRoom = false

function makeRoom(): void {
  isMakingRoom = true
  for (let found = heaviest(); found; found = heaviest()) {
    const [log, account] = found
    const mustStop = !log.spare && !log.state.turns
    if (log.spare) log.spare.drop()
    else log.shed()
    log.spare = undefined
    recount(log, account, mustStop)
    if (!mustStop) continue
    const limit = `limits.maxJournalChars, as far as the heap allows, is ${budgetFor(totals.staying + totals.leaving, account.maxChars)}`
    account.stop(
      new RunFailure(
        'LIMIT_EXCEEDED',
        `The host is short of memory, and this run's inputs and outputs take the most (${limit}). Ask the tools for less.`,
      ),
    )
  }
  isMakingRoom = false
}

/**
 * Whether a stored log can be brought back now, and leave the others room to double.
 * @param coming The logs that are on their way back, and are not counted yet.
 */
export function hasRoomFor(chars: number, coming: Iterable<{ chars?: number }>, maxChars: number): boolean {
  if (chars <= HARMLESS_CHARS) return true
  const others = [...coming].reduce((sum, other) => sum + (other.chars ?? 0), totals.staying + totals.leaving)
  return chars + 2 * others <= budgetFor(chars + 2 * others, maxChars)
}

/** Counts a log from now on. Gives what stops that. */
export function countMemory(log: Log, maxChars: number, stop: Account['stop']): () => void {
  const account: Account = { chars: 0, maxChars, isLeaving: false, stop }
  accounts.set(log, account)
  recount(log, account)
  log.onGrowth = () => {
    recount(log, account)
    if (!isMakingRoom && isShort(account)) makeRoom()
  }
  return () => {
    count(account, -1)
    accounts.delete(log)
    log.onGrowth = undefined
  }
}
