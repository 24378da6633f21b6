import { Clock } from './run/clock.ts'
import { amountOf, type Fields, fieldsOf, listOf, textOf } from './run/fields.ts'
import { Timeline } from './run/timeline.ts'
import type { RunView } from './run/view.ts'

type Report = Omit<RunView, 'calls' | 'approvals' | 'elapsedMs'>

interface Reading {
  report: Report
  timeline: Timeline
  clock: Clock
}

type Reader = (event: Fields, reading: Reading, now: number) => void

function finish(event: Fields, { report, timeline }: Reading, now: number): void {
  for (const call of listOf(event.calls)) timeline.end(call.id, call, call.status, now)
  report.practice = event.practice === true
  report.images = listOf(event.images).map(({ data, mimeType }) => ({ data: textOf(data), mimeType: textOf(mimeType) }))
  // The live lines have levels, so they stand unless some were lost or sent twice.
  if (Array.isArray(event.logs) && event.logs.length !== report.logs.length) {
    report.logs = event.logs.map((message) => ({ level: 'log', message: textOf(message) }))
  }
  if (event.status === 'completed') {
    report.status = 'completed'
    report.result = event.result
  } else {
    const { name, message, line } = fieldsOf(event.error)
    report.status = 'failed'
    report.error = { name: textOf(name) || 'Error', message: textOf(message), line: amountOf(line) }
  }
}

const hasEnded = ({ status }: Report): boolean => status === 'completed' || status === 'failed'

const READERS = new Map<unknown, Reader>(
  Object.entries({
    'code_mode:execution_started'({ intent, source, language }, { report }) {
      Object.assign(report, { intent: textOf(intent), source: textOf(source), language: textOf(language) })
    },
    'code_mode:console'({ level, message }, { report }) {
      if (!hasEnded(report)) report.logs.push({ level: textOf(level), message: textOf(message) })
    },
    'code_mode:external_call': (event, { timeline }, now) => timeline.open(event.callId, event, now),
    'code_mode:external_result': (event, { timeline }, now) => timeline.end(event.callId, event, 'ok', now),
    'code_mode:external_error': (event, { timeline }, now) => timeline.end(event.callId, event, event.status, now),
    'code_mode:approval_requested': (event, { timeline }, now) => timeline.ask(event.approvalId, event, now),
    'code_mode:approval_granted': (event, { timeline }, now) => timeline.release(event.approvalId, now),
    'code_mode:execution_suspended'(event, { timeline, clock }, now) {
      for (const approval of listOf(event.approvals)) timeline.ask(approval.id, approval, now)
      clock.paused = true
    },
    'code_mode:execution_resumed'(_, { timeline, clock }, now) {
      // Those that are still undecided come again with the next pause.
      for (const { id } of timeline.approvals) timeline.release(id, now)
      clock.paused = false
    },
    'code_mode:execution_finished': finish,
    attachment(event, { report: { attachments } }) {
      const [name, data] = [textOf(event.name) || 'file', event.data]
      if (typeof data !== 'string' || attachments.some((known) => known.name === name && known.data === data)) return
      attachments.push({ name, data })
    },
  } satisfies Record<string, Reader>),
)

/**
 * What a card shows for these events, which may have been through JSON. It reads the first run that they name, and
 * passes over other runs' events and all that it does not know.
 */
export function readRun(events: readonly unknown[]): RunView {
  const report: Report = {
    runId: '',
    status: 'empty',
    intent: '',
    source: '',
    language: '',
    logs: [],
    images: [],
    attachments: [],
    practice: false,
  }
  const [timeline, clock] = [new Timeline(), new Clock()]
  const reading = { report, timeline, clock }
  for (const event of listOf(events)) {
    const read = READERS.get(event.type)
    if (!read) continue
    report.runId ||= textOf(event.runId)
    if (event.runId && event.runId !== report.runId) continue
    if (report.status === 'empty') report.status = 'running'
    clock.advance(amountOf(event.timestamp))
    read(event, reading, clock.elapsedMs)
  }
  if (hasEnded(report)) timeline.close(clock.elapsedMs)
  const { calls, approvals } = timeline
  return {
    ...report,
    status: approvals.length ? 'waiting' : report.status,
    elapsedMs: clock.elapsedMs,
    calls,
    approvals,
  }
}
