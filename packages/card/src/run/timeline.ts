import { amountOf, type Fields, fieldsOf, textOf } from './fields.ts'
import type { ApprovalView, CallView } from './view.ts'

const ENDINGS = ['ok', 'error', 'declined', 'cancelled', 'unknown'] as const

interface Branch {
  call: CallView
  children: Branch[]
}

const hasEnded = (call: CallView): boolean => call.durationMs !== undefined

/** The calls of a run and their approvals. Whichever event first names a call makes its row, and no event reopens one. */
export class Timeline {
  readonly #branches = new Map<string, Branch>()
  readonly #roots: Branch[] = []
  readonly #approvals = new Map<string, ApprovalView>()

  open(id: unknown, { tool, summary, parentId }: Fields, now: number): CallView {
    let branch = this.#branches.get(textOf(id))
    if (!branch) {
      const parent = parentId ? this.#branches.get(textOf(parentId)) : undefined
      const depth = parent ? parent.call.depth + 1 : 0
      const call: CallView = {
        id: textOf(id),
        tool: '',
        summary: '',
        status: 'running',
        depth,
        startMs: now,
        reused: false,
      }
      const siblings = parent?.children ?? this.#roots
      branch = { call, children: [] }
      siblings.push(branch)
      this.#branches.set(call.id, branch)
    }
    branch.call.tool ||= textOf(tool)
    branch.call.summary ||= textOf(summary)
    return branch.call
  }

  end(id: unknown, fields: Fields, status: unknown, now: number): void {
    const call = this.open(id, fields, now)
    const durationMs = amountOf(fields.durationMs)
    // A call may wait for a slot or a person, so its bar is measured back from its end.
    if (!hasEnded(call)) call.startMs = Math.max(0, now - durationMs)
    call.durationMs = durationMs
    call.status = ENDINGS.find((ending) => ending === status) ?? 'unknown'
    call.reused = fields.reused === true
    // Not `error`, which is whole and may hold secrets.
    if (fields.shown) call.error = textOf(fieldsOf(fields.shown).message)
    this.#approvals.delete(call.id)
  }

  ask(id: unknown, fields: Fields, now: number): void {
    const call = this.open(id, fields, now)
    if (hasEnded(call)) return
    call.status = 'waiting'
    this.#approvals.set(call.id, { id: call.id, tool: call.tool, input: fields.input })
  }

  /** The call waits for nobody now. */
  release(id: unknown, now: number): void {
    const branch = this.#branches.get(textOf(id))
    if (branch && this.#approvals.delete(branch.call.id))
      Object.assign(branch.call, { status: 'running', startMs: now })
  }

  /** Nothing is still under way once the run has ended, whatever events were lost. */
  close(now: number): void {
    for (const { call } of this.#branches.values()) if (!hasEnded(call)) this.end(call.id, {}, 'unknown', now)
  }

  get approvals(): ApprovalView[] {
    return [...this.#approvals.values()]
  }

  get calls(): CallView[] {
    const calls: CallView[] = []
    const stack = this.#roots.toReversed()
    for (let branch = stack.pop(); branch; branch = stack.pop()) {
      calls.push(branch.call)
      for (const child of branch.children.toReversed()) stack.push(child)
    }
    return calls
  }
}
