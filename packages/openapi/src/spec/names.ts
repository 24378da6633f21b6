import { camelCase } from 'change-case'
import { type Operation, PLACEHOLDER } from './operations.ts'

export interface Named {
  operation: Operation
  group: string
  name: string
  aliases: string[]
}

/** A tool map, `await` and `JSON.stringify` each give one of these a meaning. */
const RESERVED = ['tool', 'then', 'toJSON']

const camel = (text: string): string => camelCase(text, { mergeAmbiguousCharacters: true })
const isVariable = (segment: string): boolean => segment.includes('{')

/** A path's segments, without a leading `/api/v1`. */
const segmentsOf = (path: string): string[] =>
  path
    .replace(/[?#].*/, '')
    .replace(/^(\/(api|rest|v?\d[\d.]*)(?=\/[^{]))+/i, '')
    .split('/')
    .filter(Boolean)

function groupOf({ tags, path }: Operation): string {
  const group = camel(tags[0] ?? '') || camel(segmentsOf(path).find((segment) => !isVariable(segment)) ?? '') || 'api'
  return RESERVED.includes(group) ? `${group}Api` : group
}

/** `repos/get` is `get` within `repos`. */
function fromId(id: string, group: string): string[] {
  const prefix = [...id.matchAll(/[/._:-]/g)].find(({ index }) => camel(id.slice(0, index)) === group)
  return [prefix ? camel(id.slice(prefix.index)) : '', camel(id)]
}

/** `GET /pets` is `list`, `GET /pets/{id}/toys` is `listToys`, and `POST /pets/{id}/feed` is `feed`. */
function fromPath({ method, path }: Operation, group: string): string[] {
  const segments = segmentsOf(path)
  const last = segments.at(-1) ?? ''
  const isCollection = !isVariable(last) && /[^su]s$/i.test(last)
  const below = segments.slice(segments.findIndex((segment) => !isVariable(segment) && camel(segment) === group) + 1)
  const nouns = below.filter((segment) => !isVariable(segment)).join(' ')
  const verbs: Record<string, string> = {
    GET: isCollection ? 'list' : 'get',
    POST: isCollection || !nouns ? 'create' : '',
    PUT: 'update',
    PATCH: 'update',
  }
  const whole = below.join(' ').replace(PLACEHOLDER, ' by $1 ')
  return [`${verbs[method] ?? method} ${nouns}`, `${method} ${nouns}`, `${method} ${whole}`].map(camel)
}

/** Takes the first name that is free, or numbers the last. */
export function claim(taken: Set<string>, wishes: string[]): string {
  let name = wishes.find((wish) => !taken.has(wish))
  for (let number = 2; name === undefined || taken.has(name); number++) name = `${wishes.at(-1)}${number}`
  taken.add(name)
  return name
}

/** Names each operation within its first tag. One that has an `operationId` chooses before one that has none. */
export function nameOperations(operations: Operation[]): Named[] {
  const named = operations.map((operation): Named => ({ operation, group: groupOf(operation), name: '', aliases: [] }))
  const groups = new Map<string, Named[]>(named.map(({ group }) => [group, []]))
  for (const each of named) groups.get(each.group)?.push(each)

  for (const [group, members] of groups) {
    const taken = new Set(RESERVED)
    const ids = new Set(members.map(({ operation }) => operation.operationId))
    for (const member of members) {
      const id = member.operation.operationId ?? ''
      const wishes = fromId(id, group).filter(Boolean)
      // An operationId never leads to another operation than its own.
      const fair = wishes.filter((wish) => wish === id || !ids.has(wish))
      if (wishes.length) member.name = claim(taken, fair.length ? fair : [id])
      member.aliases = [...new Set([id, ...fair])].filter((alias) => alias && alias !== member.name)
    }
    for (const { aliases } of members) for (const alias of aliases) taken.add(alias)
    for (const member of members) member.name ||= claim(taken, fromPath(member.operation, group))
  }
  return named
}
