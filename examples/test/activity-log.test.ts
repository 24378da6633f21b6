import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

test("the activity log links each call to its parent, keeps earlier runs, and holds no tool's output", () => {
  const folder = mkdtempSync(join(tmpdir(), 'errand-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'activity.jsonl')
  const start = () => execFileSync(process.execPath, [`${import.meta.dirname}/../activity-log.ts`, path]).toString()

  const printed = start()
  const text = readFileSync(path, 'utf8')
  const events = JSON.parse(`[${text.trim().split('\n')}]`)
  const calls = events.filter(({ type }) => type === 'code_mode:external_call')
  expect(calls.map(({ tool, parentId }) => `${parentId} ${tool}`)).toEqual([
    'call_1 listOrders',
    'call_1 refund',
    'call_1 refund',
  ])
  expect(events.at(-1).calls.map(({ id, status }) => [id, status])).toEqual([
    [calls[0].callId, 'ok'],
    [calls[1].callId, 'ok'],
    [calls[2].callId, 'declined'],
  ])
  expect(printed).toContain(`${calls[2].callId}  declined`)
  expect(text).not.toContain('amountCents')

  start()
  expect(readFileSync(path, 'utf8').match(/execution_finished/g)).toHaveLength(2)
}, 60_000)
