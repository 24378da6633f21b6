/// <reference path="./guest-text.d.ts" />
import clone from 'guest:libraries/clone'
import encoding from 'guest:libraries/encoding'
import intl from 'guest:libraries/intl'
import url from 'guest:libraries/url'
import runtime from 'guest:runtime'
import { type GuestEngine, SCRIPT_FILE } from '../protocol/engine.ts'
import type { GuestFailure, Position } from '../protocol/messages.ts'
import { type CompiledScript, compileScript } from '../script/compile.ts'
import { intlServices } from './intl-services.ts'
import { createWebServices } from './web-services.ts'

/** An expression for a function that takes a `GuestEngine`, sets up a fresh global scope, and returns a `GuestStep`. */
export const guestRuntime: string = runtime

/** The standard globals that the runtime loads when a script first uses them, as expressions of the same form. */
export const guestLibraries: Record<string, string> = { clone, encoding, intl, url }

const SCRIPT_FRAME = new RegExp(`${SCRIPT_FILE}:(\\d+):(\\d+)`)

const forGuest = (script: CompiledScript | GuestFailure): unknown =>
  'locate' in script ? { code: script.code, failure: null } : { failure: script }

/** The `serve` of one sandbox: pure functions, on text, for what the guest cannot do for itself. It never throws. */
export function createServices({ source, stripped }: { source: string; stripped?: boolean }): GuestEngine['serve'] {
  let script: CompiledScript | GuestFailure | undefined

  const own = {
    script(): unknown {
      script ??= compileScript(source, { stripped })
      return forGuest(script)
    },
    skill: (skill: string): unknown => forGuest(compileScript(skill, { skill: true })),
    library: (name: string): unknown => guestLibraries[name],
    locate(stack: string, probed?: number | null): Position | null {
      if (!script || !('locate' in script)) return null
      const frame = SCRIPT_FRAME.exec(stack)
      if (frame) return script.locate({ line: Number(frame[1]), column: Number(frame[2]) })
      return typeof probed === 'number' ? script.locateProbe(probed) : null
    },
  }

  let web: ReturnType<typeof createWebServices> | undefined
  function find(name: string): (...args: unknown[]) => unknown {
    if (Object.hasOwn(own, name)) return own[name as never]
    if (Object.hasOwn(intlServices, name)) return intlServices[name as never]
    web ??= createWebServices()
    if (Object.hasOwn(web, name)) return web[name as never]
    throw new TypeError(`There is no service named ${name}.`)
  }

  return (name, request) => {
    try {
      return JSON.stringify({ value: find(name)(...JSON.parse(request)) })
    } catch (error) {
      return JSON.stringify({ error: { name: (error as Error).name, message: (error as Error).message } })
    }
  }
}
