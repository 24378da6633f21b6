/// <reference path="./guest-text.d.ts" />
import inRealm from 'guest:../engine/in-realm'
import clone from 'guest:libraries/clone'
import csv from 'guest:libraries/csv'
import digest from 'guest:libraries/digest'
import encoding from 'guest:libraries/encoding'
import intl from 'guest:libraries/intl'
import paging from 'guest:libraries/paging'
import url from 'guest:libraries/url'
import runtime from 'guest:runtime'
import { type GuestEngine, SCRIPT_FILE, SKILL_FILE } from '../protocol/engine.ts'
import type { GuestFailure, Position } from '../protocol/messages.ts'
import type { CompiledScript, compileScript } from '../script/compile.ts'
import { serveFrom } from './answer.ts'
import { compileOnce } from './compile-ahead.ts'
import { intlServices } from './intl-services.ts'
import { createWebServices } from './web-services.ts'

/** An expression for a function that takes a `GuestEngine`, sets up a fresh global scope, and returns a `GuestStep`. */
export const guestRuntime: string = runtime

/** What the runtime loads when a script first uses it, as expressions of the same form. */
export const guestLibraries: Record<string, string> = { clone, csv, digest, encoding, intl, paging, url }

/**
 * For an engine that can lend the guest no function from outside its realm: an expression of the same form, which gives
 * a `serve` for `URL`, the encoders and `image()`. It keeps the realm's own, so evaluate it before those are hidden.
 */
export const guestWebServices: string = inRealm

const SCRIPT_FRAME = new RegExp(`${SCRIPT_FILE}:(\\d+):(\\d+)`)

function frameIn(stack: string): Position | undefined {
  const frame = SCRIPT_FRAME.exec(stack)
  return frame ? { line: Number(frame[1]), column: Number(frame[2]) } : undefined
}

const forGuest = (script: CompiledScript | GuestFailure): unknown =>
  'locate' in script ? { code: script.code, failure: null } : { failure: script }

/**
 * The `serve` of one sandbox: pure functions, on text, for what the guest cannot do for itself. It never throws.
 * @param compile `compileInline`, on a thread that the deadline cannot kill.
 */
export function createServices(
  { source, stripped, isEarly }: { source: string; stripped?: boolean; isEarly?: boolean },
  compile: typeof compileScript = compileOnce,
): GuestEngine['serve'] {
  let script: CompiledScript | GuestFailure | undefined

  const own = {
    script(): unknown {
      script ??= compile(source, { stripped, isEarly })
      return forGuest(script)
    },
    skill: (skill: string): unknown => forGuest(compile(skill, { skill: true, isEarly })),
    library: (name: string): unknown => guestLibraries[name],
    /** @param unawaited The name of a function. Where the script calls it without `await` is the best place of all. */
    locate(stack: string, probed?: number | null, unawaited?: string): Position | null {
      if (!script || !('locate' in script)) return null
      const frame = frameIn(stack)
      const at = (unawaited && script.locateUnawaited(unawaited)) || (frame && script.locate(frame))
      return at ?? (typeof probed === 'number' ? script.locateProbe(probed) : null)
    },
    notCallable(stack: string): string | null {
      const frame = frameIn(stack)
      const callee = frame && script && 'locate' in script && script.calleeAt(frame)
      if (!callee || stack.includes(SKILL_FILE)) return null
      // Otherwise a built-in threw it, about the callback that it was given.
      return frameIn(stack.split('\n', 1)[0] as string)
        ? `${callee} is not a function`
        : `${callee} needs a function as its argument`
    },
  }

  return serveFrom(own, intlServices, createWebServices())
}
