/** The part of the fold that follows calls. Nothing else writes a call's status. */
import { type Call, grantOf, hadEffect, keyOf, type NewCall, type Verdict } from './call.ts'
import type { Entry, EntryOf } from './entries.ts'
import { pendingCalls, type RunState } from './state.ts'

export function addCall(
  state: RunState,
  { id, tool, readOnly, scout, parentId, earlierId, undoable, path }: NewCall,
  input: string,
): Call {
  const call: Call = {
    id,
    tool,
    readOnly,
    scout,
    parentId,
    earlierId,
    undoable,
    path,
    input,
    status: 'waiting',
    durationMs: 0,
    idempotencyKey: (earlierId && state.byId.get(earlierId)?.idempotencyKey) ?? id,
    moment: state.moment,
  }
  state.calls.push(call)
  state.byId.set(id, call)
  const parent = parentId && state.byId.get(parentId)
  if (parent) parent.hasChildren = true
  if (!scout) state.callCount++
  return call
}

const isInTime = ({ wait }: Call, at: number): boolean => !wait || at <= wait.until

/** A decision or an answer that comes twice, or too late, changes nothing. */
export const takesVerdict = (call: Call, at: number): boolean =>
  call.status === 'waiting' && !call.verdict && !call.attempted && isInTime(call, at)

/** An answer may come before the tool has said that it waits. */
export const takesAnswer = (call: Call, at: number): boolean =>
  !!call.attempted && !call.answer && !call.given && isInTime(call, at)

function rule({ ruled }: RunState, key: string | undefined, verdict: Verdict & { checked?: string }): void {
  if (key !== undefined && !ruled.has(key)) ruled.set(key, { ...verdict, index: ruled.size })
}

/** What an earlier decision means for a call that has none of its own. */
export const impliedVerdict = (
  state: RunState,
  call: Call,
  key?: string,
): (Verdict & { checked?: string }) | undefined =>
  (key === undefined ? undefined : state.ruled.get(key)) ?? state.granted.get(grantOf(call))

export function foldDecided(state: RunState, { verdicts, at }: EntryOf<'decided'>): void {
  const decided: [Call, Verdict][] = []
  for (const [id, verdict] of verdicts) {
    const call = state.byId.get(id)
    if (!call || !takesVerdict(call, at)) continue
    const key = call.question?.key
    const isStruck = verdict.without?.some((item) => keyOf(item) === key)
    call.verdict = isStruck ? { approved: false, by: verdict.by, reason: verdict.reason } : verdict
    call.wait = undefined
    if (verdict.input !== undefined) call.checked = undefined
    rule(state, key, call.verdict)
    if (!verdict.isImplied) decided.push([call, verdict])
  }
  // All that comes together is one answer.
  if (decided.some(([, { approved }]) => !approved)) state.refusals++

  const wide = decided.filter(([, { approved }]) => typeof approved === 'string')
  for (const [, { without = [], by, reason }] of wide)
    for (const item of without) rule(state, keyOf(item), { approved: false, by, reason })
  const plans = new Map(wide.map(([call, verdict]) => [verdict.approved === 'plan' && call.question?.plan, verdict]))
  for (const [plan, { by }] of plans)
    for (const item of plan ? plan.items : []) rule(state, keyOf(item), { approved: true, by, checked: item.checked })
  for (const [call, { approved, by }] of wide)
    if (approved !== 'plan') state.granted.set(grantOf(call), { approved: true, by })

  for (const call of wide.length ? pendingCalls(state) : []) {
    const isCovered = call.wait?.on === 'approval' && impliedVerdict(state, call, call.question?.key)
    if (isCovered && isInTime(call, at)) call.wait = undefined
  }
}

function foldTaken(state: RunState, call: Call, read: Call): void {
  call.scoutId = read.id
  call.answer ??= read.answer
  call.attempted = read.isTaken = true
  state.takenCount++
}

function foldSettled(state: RunState, call: Call, entry: EntryOf<'callSettled'>): void {
  call.status = entry.status
  call.durationMs = entry.durationMs
  call.answer = entry.answer
  call.output = entry.output
  call.bytes = entry.bytes
  call.wait = call.startedAt = undefined
  if (entry.reused) call.reused = true
  if (entry.reused && call.earlierId) state.reusedAs.set(call.earlierId, call)
  if (entry.practised) state.practice = true
  if (entry.status === 'waiting') call.attempted = false
  if (entry.scoutId) foldTaken(state, call, state.byId.get(entry.scoutId) as Call)
  else if (!entry.answer) return
  call.order = ++state.outcomeCount
  if (call.scout) return
  if (!call.parentId) state.toolOutputBytes += entry.bytes ?? 0
  // Each time that a tool is recovered, its children read again, and fail again.
  if (!call.parentId || hadEffect(call)) state.idleResumes = state.recoveries = 0
}

function foldFoundOut(state: RunState, call: Call, { made, output, at }: EntryOf<'foundOut'>): void {
  state.isBlocked = false
  state.recoveries = 0
  call.order ??= ++state.outcomeCount
  if (made) call.given = { payload: output ?? '', at, isBare: output === undefined }
  const canStillRun = !state.end && !call.answer && state.calls.includes(call)
  call.status = made ? 'ok' : canStillRun ? 'waiting' : 'error'
  call.attempted = call.status !== 'waiting'
}

/** A call that was reused shares the fate of the one that it stands for. */
function foldUndone(state: RunState, call: Call, status: 'undone' | 'ok' | 'unknown'): void {
  call.status = status
  call.isBeingUndone = status === 'unknown'
  const copy = state.reusedAs.get(call.id)
  if (copy) copy.status = status
}

export function foldCall(state: RunState, entry: Extract<Entry, { id: string }>): void {
  const call = state.byId.get(entry.id) as Call

  switch (entry.type) {
    case 'question': {
      const { nth, plan, checked } = entry
      const key = nth === undefined ? undefined : keyOf({ tool: call.tool, input: call.input, nth })
      const own = typeof plan === 'string' ? state.byId.get(plan)?.question?.plan : plan
      call.question = { key, plan: own, rulings: state.ruled.size }
      call.checked = checked
      break
    }
    case 'waiting':
      if (state.end || (entry.wait.on === 'approval' ? call.verdict : call.given)) break
      call.wait = entry.wait
      call.status = 'waiting'
      call.startedAt = undefined
      break
    case 'answered':
      if (!takesAnswer(call, entry.at)) break
      call.given = { ...entry.answer, at: entry.at }
      call.wait = undefined
      state.isBlocked = false
      break
    case 'callStarted':
      call.status = 'unknown'
      call.attempted = true
      call.startedAt = entry.at
      call.idempotent = entry.idempotent
      call.checked ??= entry.checked
      break
    case 'callSettled':
      foldSettled(state, call, entry)
      break
    case 'foundOut':
      if (call.isBeingUndone) foldUndone(state, call, entry.made ? 'ok' : 'undone')
      else foldFoundOut(state, call, entry)
      break
    case 'undoStarted':
      foldUndone(state, call, 'unknown')
      break
    case 'undoSettled':
      if (entry.status === 'undone') state.recoveries = 0
      foldUndone(state, call, entry.status)
  }
}

/** What the end of a run, or of a host's hold on it, means for the calls that have no outcome. */
export function cutOffCalls(state: RunState, { type, at }: EntryOf<'released' | 'ended'>): void {
  for (const call of state.calls) {
    if (call.startedAt) call.durationMs = at - call.startedAt
    call.startedAt = undefined
    if (type !== 'ended' || call.answer) continue
    if (call.given) call.status = call.given.error ? 'error' : 'ok'
    else if (call.status === 'waiting') call.status = call.attempted ? 'unknown' : 'cancelled'
    call.wait = undefined
  }
}
