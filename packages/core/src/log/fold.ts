import { LOG_LINE_OVERHEAD } from '../protocol/messages.ts'
import type { Call } from './call.ts'
import type { Entry, EntryOf } from './entries.ts'
import { addCall, cutOffCalls, foldCall, foldDecided } from './fold-calls.ts'
import type { RunState } from './state.ts'

function foldTurn(state: RunState, turn: EntryOf<'turn'>): void {
  const [now, , , , outputChars] = turn.clock
  const moment = { now, seed: turn.seed ?? state.moment?.seed ?? state.seed }
  if (!state.turnCount) state.began = moment
  state.moment = moment
  state.turns?.push(turn)
  state.turnCount++
  state.isOver = !!turn.isLast
  state.durationMs = turn.durationMs
  state.cpuMs = turn.cpuMs
  state.outputChars = outputChars

  for (const [id] of turn.delivered) {
    state.pending.delete(id)
    const call = state.requested.get(id)
    if (call) call.heardIn = state.turnCount
  }
  for (const request of turn.requests) {
    if ('payload' in request) state.inputChars += request.payload.length
    if (request.kind === 'store') {
      state.inputChars += request.key.length
      state.stored.set(request.key, { payload: request.payload, at: turn.at })
    } else if (request.kind === 'cancel') {
      if (state.pending.get(request.id)?.kind === 'timer') state.pending.delete(request.id)
    } else {
      state.lastRequestId = request.id
      state.pending.set(request.id, request)
      if (request.kind === 'call' && request.call)
        state.requested.set(request.id, addCall(state, request.call, request.payload))
    }
  }
}

function foldPrinted({ output }: RunState, entry: EntryOf<'printed'>): void {
  output.received = entry.index
  if (entry.kind === 'image') {
    output.imageChars += entry.image.data.length + LOG_LINE_OVERHEAD
    output.images.push(entry.image)
  } else {
    output.chars += entry.text.length + LOG_LINE_OVERHEAD
    output.lines.push([entry.kind, entry.text])
  }
}

function foldInherited(state: RunState, { calls, seed, began }: EntryOf<'inherited'>): void {
  state.inherited = calls.map((call) => ({ ...call }))
  state.began = { now: began, seed }
  for (const call of state.inherited) {
    state.byId.set(call.id, call)
    state.outcomeCount = Math.max(state.outcomeCount, call.order ?? 0)
  }
}

function foldLeaving(state: RunState, entry: EntryOf<'released' | 'ended'>): void {
  state.durationMs = entry.durationMs
  state.cpuMs = entry.cpuMs
  cutOffCalls(state, entry)
  if (entry.type === 'ended') {
    state.end = entry
    state.status = entry.error ? 'failed' : 'completed'
    return
  }
  state.status = entry.status
  state.isBlocked = !!entry.isBlocked
  if (state.turnCount) state.pausedAt ??= entry.at
  if (entry.sleepMs === undefined) return
  state.sleptMs += entry.sleepMs
  state.wokeAtMs = entry.durationMs
}

function foldResumed(state: RunState, { isRecovery }: EntryOf<'resumed'>): void {
  state.status = 'running'
  state.wasResumed = true
  state.pausedAt ??= state.turns?.at(-1)?.at
  state.idleResumes++
  if (isRecovery) state.recoveries++
  for (const call of state.calls) call.startedAt = undefined
}

/** Brings a run's state up to date with its next entry. */
export function fold(state: RunState, entry: Entry): void {
  switch (entry.type) {
    case 'started':
    case 'prepared': {
      const { type, at, ...fields } = entry
      Object.assign(state, fields)
      if (type === 'started') state.startedAt = at
      break
    }
    case 'inherited':
      foldInherited(state, entry)
      break
    case 'failuresKept':
      for (const id of entry.ids) (state.byId.get(id) as Call).isFailureKept = true
      break
    case 'turn':
      foldTurn(state, entry)
      break
    case 'callAsked':
      addCall(state, entry.call, entry.input)
      break
    case 'decided':
      foldDecided(state, entry)
      break
    case 'printed':
      foldPrinted(state, entry)
      break
    case 'loaded':
      state.loaded.set(entry.key, entry.storedBy)
      break
    case 'shed':
      state.turns = undefined
      break
    case 'migrated':
      state.toolOutputBytes = entry.toolOutputBytes
      for (const tool of entry.granted) state.granted.set(tool, { approved: true })
      break
    case 'cancelAsked':
      state.isCancelled = true
      break
    case 'released':
    case 'ended':
      foldLeaving(state, entry)
      break
    case 'resumed':
      foldResumed(state, entry)
      break
    case 'retried':
      state.retriedBy = entry.by
      break
    case 'undoBegan':
    case 'undoEnded':
      state.isUndoing = entry.type === 'undoBegan'
      state.status = state.isUndoing ? 'running' : state.end?.error ? 'failed' : 'completed'
      break
    default:
      foldCall(state, entry)
  }
}
