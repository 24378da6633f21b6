import { ERROR_NAMES } from '../protocol/messages.ts'
import { apply, defineProperty } from '../protocol/primordials.ts'
import { atob, btoa } from './base64.ts'
import { installClock, journalIntlClock, performance } from './clock.ts'
import { followClosing } from './closing.ts'
import { errorClassOf } from './errors.ts'
import { sourceAsWritten } from './functions.ts'
import { fillGaps, withholdDisposal } from './gaps.ts'
import { type Library, library } from './library.ts'
import { console, image, text } from './output.ts'
import { followPromises } from './promises.ts'
import { crypto, random } from './random.ts'
import { sdk } from './sdk.ts'
import { timers } from './timers.ts'
import { ask, store, toolsAt } from './tools.ts'

type Methods = Record<string, (...args: unknown[]) => unknown>

/** Ways around the memory cap or the journal, and what only some engines have. */
const WITHHELD = ['WebAssembly', 'SharedArrayBuffer', 'Atomics', 'WeakRef', 'FinalizationRegistry', 'Temporal']

/** The globals that each library of `libraries/` gives, to an engine that lacks them. */
const LIBRARIES = {
  url: ['URL', 'URLSearchParams'],
  encoding: ['TextEncoder', 'TextDecoder'],
  clone: ['structuredClone'],
  intl: ['Intl'],
}

/** Without `Intl` an engine still has these, and they are silently wrong. */
const LOCALE_METHODS = {
  Array: ['toLocaleString'],
  BigInt: ['toLocaleString'],
  Date: ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'],
  Number: ['toLocaleString'],
  String: ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase'],
}

const { reject: unfollowedReject } = Promise
const { defineProperty: tryToDefine } = Reflect
const scope = globalThis as unknown as Record<string, unknown>

function define(owner: object, name: string, value: unknown): void {
  defineProperty(owner, name, { value, writable: true, configurable: true })
}

export const defineGlobal = (name: string, value: unknown): void => define(scope, name, value)

/** By the time it is read, a script may have frozen the globals, or given every object a `get`. */
export function defineLazyGlobal(name: string, make: () => unknown): void {
  const set = (value: unknown): unknown => {
    tryToDefine(scope, name, { __proto__: null, value, writable: true, configurable: true } as PropertyDescriptor)
    return value
  }
  defineProperty(scope, name, { get: () => set(make()), set, configurable: true })
}

function lendLocaleMethods(): void {
  for (const [owner, names] of Object.entries(LOCALE_METHODS)) {
    const { prototype } = scope[owner] as { prototype: Methods }
    for (const name of names) {
      prototype[name] = function (...args) {
        const methods = (library('intl').localeMethods as Record<string, Methods>)[owner] as Methods
        return apply(methods[name] as Methods[string], this, args)
      }
    }
  }
}

export function installGlobals(): void {
  for (const name of WITHHELD) delete scope[name]
  // QuickJS builds every template literal by calling this, the runtime's own included.
  defineProperty(String.prototype, 'concat', { writable: false, configurable: false })
  fillGaps(define)
  followPromises(define)
  followClosing(define)
  define(Function.prototype, 'toString', sourceAsWritten)
  installClock()
  Math.random = random
  if (typeof Intl === 'undefined') lendLocaleMethods()
  else journalIntlClock(Intl.DateTimeFormat)

  const load = (key: string): Promise<unknown> => ask('load', key)
  const own = { tools: toolsAt(''), sdk, console, text, image, store, load, performance, crypto, atob, btoa }
  for (const globals of [own, timers] as Library[]) for (const name in globals) defineGlobal(name, globals[name])
  for (const name of ERROR_NAMES) defineLazyGlobal(name, () => errorClassOf(name))
  for (const [source, names] of Object.entries(LIBRARIES)) {
    for (const name of names) if (!(name in scope)) defineLazyGlobal(name, () => library(source)[name])
  }
}

/** A script that was paused before these existed may have looked for one, and on replay must go the same way. */
export function withholdLaterAdditions(): void {
  define(Promise, 'reject', unfollowedReject)
  withholdDisposal()
  delete (crypto as Library).subtle
  for (const name of ['all', 'parseCsv', 'toCsv']) delete (sdk as Library)[name]
}
