import { forScript } from '../../base/errors.ts'
import { declined, type Planner } from '../../calls/approvals.ts'
import type { Occurrences } from '../../calls/occurrences.ts'
import { Claims } from '../../calls/retry/claims.ts'
import { type Answer, type Call, identityOf, keyOf, type Plan, type PlanItem } from '../../log/call.ts'
import { payloadOf } from '../../protocol/host-values.ts'
import type { GuestError } from '../../protocol/messages.ts'
import { createStandIns, isPlainRead, preview, read, recordedAnswer } from './answers.ts'
import { withOtherFlags, withOtherValues } from './disguise.ts'
import { type Base, type Sighting, scout, type Told } from './scout.ts'

/** What one scout saw. */
interface Survey {
  items: PlanItem[]
  /** The script got to its end, and nothing on the way was in doubt. */
  isWhole: boolean
  hadFlags: boolean
}

interface Method {
  /** Gives a read's answer, or nothing if a stand-in must do. */
  read(sighting: Sighting): Promise<Answer | undefined>
  disguise?(payload: string): string
  skewMs?: number
}

/** An input that has the time in it will not be the same when the call is made. */
const SKEW_MS = 1001

/** Lists the calls that will need approval, from those under way on. */
async function survey(base: Base, occurrences: Occurrences, method: Method): Promise<Survey> {
  const { state } = base.run
  const claims = state.inherited?.length ? new Claims(state) : undefined
  const nextNumber = occurrences.ahead()
  const standIn = createStandIns(base)
  const granted = new Map<string, Promise<boolean>>()
  const slots: (PlanItem | undefined)[] = []
  const seen = { standIns: false, flags: false, doubt: false }

  function isGranted(tool: string): Promise<boolean> {
    if (!granted.has(tool)) granted.set(tool, base.approvals.isGranted({ tool }))
    return granted.get(tool) as Promise<boolean>
  }

  async function answer(sighting: Sighting): Promise<Told> {
    const { binding, tool, input, call } = sighting
    const item: PlanItem = { tool, input, nth: call ? occurrences.nthOf(call) : nextNumber(sighting) }
    const slot = slots.push(undefined) - 1
    const followsStandIn = seen.standIns
    const recorded = recordedAnswer(base, claims, sighting)
    if (recorded) return recorded
    const verdict = call?.verdict ?? (state.ruled.size ? state.ruled.get(keyOf(item)) : undefined)
    if (verdict && !verdict.approved) return { error: forScript(declined(tool)) as GuestError }

    const previewed = await preview(base, sighting)
    // An input that is not valid may be so only for want of a real answer.
    if (previewed.error && !followsStandIn) return previewed
    if (previewed.isGated && !verdict && !(await isGranted(tool))) {
      const checked = call?.checked ?? (previewed.error ? input : payloadOf(previewed.input))
      // Stand-ins of unknown shape all read the same as text, so comparing scouts cannot find those.
      const isGuess = previewed.error || (followsStandIn && input.includes('[object Object]'))
      slots[slot] = Object.assign(item, checked !== input && { checked }, isGuess && { standIn: true })
    }
    if (!previewed.error && isPlainRead(sighting, previewed)) {
      // It is read before the writes that come before it in the script.
      seen.doubt ||= followsStandIn
      const real = await method.read(sighting)
      if (real && !(real.error && followsStandIn)) return real
    }
    seen.doubt ||= !!binding.tool.tools
    const payload = await standIn(sighting, previewed.error ? undefined : previewed.input)
    seen.standIns = true
    seen.flags ||= /true|false/.test(payload)
    return { payload: method.disguise?.(payload) ?? payload }
  }

  const hasReturned = await scout(base, { answer, claims, skewMs: method.skewMs })
  return { items: slots.filter((item) => !!item), isWhole: hasReturned && !seen.doubt, hadFlags: seen.flags }
}

/** Marks the items that came out otherwise with other stand-ins. Gives whether the same tools were called all the same. */
function compare(items: PlanItem[], other: Survey): boolean {
  let keys: Set<string> | undefined
  for (const [index, item] of items.entries()) {
    const twin = other.items[index]
    if (twin?.tool !== item.tool || (twin.input === item.input && twin.nth === item.nth)) continue
    keys ??= new Set(other.items.map(keyOf))
    if (!keys.has(keyOf(item))) item.standIn = true
  }
  return (
    other.isWhole &&
    items.length === other.items.length &&
    items.every(({ tool }, index) => other.items[index]?.tool === tool)
  )
}

async function makePlan(base: Base, own: PlanItem, occurrences: Occurrences): Promise<Plan> {
  const reads = new Map<string, Promise<Answer>>()
  const first: Promise<Survey> = survey(base, occurrences, {
    read(sighting) {
      const identity = identityOf(sighting)
      if (!reads.has(identity)) reads.set(identity, read(base, sighting))
      return reads.get(identity) as Promise<Answer>
    },
  })
  // Only the first scout reads. The others borrow its answers.
  const borrow: Method['read'] = async (sighting) => {
    if (!reads.has(identityOf(sighting))) await first
    return reads.get(identityOf(sighting))
  }
  const others = [
    survey(base, occurrences, { read: borrow, disguise: withOtherValues(base.run.state.source), skewMs: SKEW_MS }),
  ]
  const { items, isWhole, hadFlags } = await first
  if (hadFlags) others.push(survey(base, occurrences, { read: borrow, disguise: withOtherFlags() }))
  const agree = (await Promise.all(others)).map((other) => compare(items, other))
  return {
    items: [own, ...items.filter((item) => keyOf(item) !== keyOf(own))],
    isPartial: !isWhole || agree.includes(false),
  }
}

/** A plan serves again for the other calls of its turn, and for later ones if there was no guess in it and none was refused. */
export function createPlanner(base: () => Base): Planner {
  let latest: { call: Call; keys: Set<string>; turn: number; refusals: number; isSure: boolean } | undefined
  return async (call, checked, occurrences) => {
    const { turnCount: turn, refusals } = base().run.state
    const own: PlanItem = { tool: call.tool, input: call.input, nth: occurrences.nthOf(call) }
    if (checked !== call.input) own.checked = checked
    // A scout cannot see within a tool.
    if (call.parentId) return { items: [own], isPartial: true }
    const isCurrent = latest?.turn === turn || (latest?.isSure && latest.refusals === refusals)
    if (latest && isCurrent && latest.keys.has(keyOf(own))) return latest.call.id

    const plan = await makePlan(base(), own, occurrences)
    const isSure = !plan.isPartial && !plan.items.some(({ standIn, checked }) => standIn || checked !== undefined)
    latest = { call, keys: new Set(plan.items.map(keyOf)), turn, refusals, isSure }
    return plan
  }
}
