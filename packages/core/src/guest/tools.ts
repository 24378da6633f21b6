import type { AskMethod, GuestCode, GuestError } from '../protocol/messages.ts'
import { indexOf, parse, slice, stringify, table } from '../protocol/primordials.ts'
import { makeError, originOf, overLimit, withOrigin } from './errors.ts'
import { encodeWithin } from './outcome.ts'
import { type Request, request, send } from './requests.ts'
import { runSkill } from './script.ts'
import { state } from './state.ts'
import { label, NativePromise, newTask, rejected, settled, watch } from './tasks.ts'
import { decode } from './values.ts'

const Site = Error
const NativeProxy = Proxy

function encodeInput(input: unknown, root: string): string {
  const payload = encodeWithin(input, root, 'maxInputChars')
  const { maxTotalInputChars } = state.limits
  if (state.inputChars + payload.length > maxTotalInputChars) {
    throw overLimit('The size of all inputs together', 'maxTotalInputChars', maxTotalInputChars)
  }
  state.inputChars += payload.length
  return payload
}

const quotedNames = table<string>()

function quoted(name: string): string {
  quotedNames[name] ??= stringify(name)
  return quotedNames[name]
}

/** A request that a promise waits for. */
interface Exchange extends Request {
  promise: Promise<unknown> | undefined
  resolve(value: unknown): void
  reject(error: unknown): void
}

function rejectExchange({ reject, site, task }: Exchange, error: unknown, code?: GuestCode): void {
  reject(code ? withOrigin(error as Error, { code, site }) : error)
  rejected(task, error)
}

function settle(this: Exchange, answer: string, rest: string): void {
  if (answer === 'value') {
    this.resolve(decode(rest))
    settled(this.task)
  } else if (answer === 'skill') {
    watch(this.promise, this.task)
    const tab = indexOf(rest, '\t')
    this.resolve(runSkill(this.name, parse(slice(rest, 0, tab)), decode(slice(rest, tab + 1)), this.site))
  } else {
    const { name, message, details }: GuestError = parse(rest)
    const code = name === 'CallLimitReached' ? 'LIMIT_EXCEEDED' : 'SCRIPT_ERROR'
    rejectExchange(this, makeError(name, message, details), code)
  }
}

/**
 * Asks the host for something, and gives the promise of its answer.
 * @param site Make it as near to the script as can be, since each frame of its stack takes time.
 */
function exchange(kind: 'call' | 'ask', name: string, input: unknown, site: Error): Promise<unknown> {
  const task = newTask()
  let entry!: Exchange
  const promise = new NativePromise((resolve, reject) => {
    entry = { kind, name, site, task, settle, resolve, reject, promise: undefined }
  })
  entry.promise = promise
  try {
    const { maxCalls } = state.limits
    if (kind === 'call' && state.calls >= maxCalls) {
      const message = `The script may make no more tool calls (limits.maxCalls is ${maxCalls}).`
      throw withOrigin(makeError('CallLimitReached', message), { code: 'LIMIT_EXCEEDED' })
    }
    request(entry, `${kind === 'call' ? quoted(name) : name}\t${encodeInput(input, 'input')}`)
    if (kind === 'call') state.calls++
  } catch (error) {
    // A call that never left the guest is still a call that failed, which something must handle.
    rejectExchange(entry, error, originOf(error)?.code)
  }
  return label(promise, task)
}

/** The function that calls a tool. */
export const callerOf =
  (name: string) =>
  (input: unknown): Promise<unknown> =>
    exchange('call', name, input, new Site())

export const ask = (method: AskMethod, input?: unknown): Promise<unknown> => exchange('ask', method, input, new Site())

/** Calls and questions for work that goes on over several turns. Its failures point to where it was begun. */
export function exchangeFromHere(): (kind: 'call' | 'ask', name: string, input: unknown) => Promise<unknown> {
  const site = new Site()
  return (kind, name, input) => exchange(kind, name, input, site)
}

export function store(key: string, value: unknown): void {
  if (typeof key !== 'string') throw new TypeError('store(key, value) takes a string as its key.')
  send(`store\t${encodeInput(key, 'key')}\t${encodeInput(value, 'value')}`)
}

const isKnown = (path: string): boolean => {
  const opening = slice(stringify(path), 0, -1)
  return indexOf(state.toolNames, `${opening}"`) >= 0 || indexOf(state.toolNames, `${opening}.`) >= 0
}

function membersOf(prefix: string): string[] {
  const names: string[] = parse(state.toolNames)
  const members = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length).split('.')[0])
  return [...new Set(members as string[])]
}

/** What the language itself asks of a value, or a script asks of a function. Any other name may be a tool's. */
const isLanguageMember = (key: string): boolean =>
  key === 'then' ||
  key === 'toJSON' ||
  key === 'toString' ||
  key === 'valueOf' ||
  key === 'call' ||
  key === 'apply' ||
  key === 'bind'

/** `tools`, and each namespace and tool below it. Names are not checked here: the host answers with the near ones. */
export function toolsAt(path: string): unknown {
  const prefix = path && `${path}.`
  const target = path ? callerOf(path) : {}
  const members = table<unknown>()
  const member = (key: string | symbol): unknown => {
    if (typeof key === 'symbol' || (isLanguageMember(key) && !isKnown(prefix + key))) return target[key as never]
    members[key] ??= toolsAt(prefix + key)
    return members[key]
  }
  const has = (_: unknown, key: string | symbol): boolean => typeof key === 'string' && isKnown(prefix + key)
  return new NativeProxy(target, {
    get: (_, key) => members[key as string] ?? member(key),
    has,
    preventExtensions: () => false,
    ownKeys: () => membersOf(prefix),
    getOwnPropertyDescriptor: (_, key) =>
      has(_, key) ? { value: member(key), enumerable: true, configurable: true } : undefined,
  })
}
