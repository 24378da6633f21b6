/** What values have looked like, with none of their data. A shape is plain JSON, and is never changed once made. */
import { isFieldName, isKeyedByData, sureFields } from './keys.ts'

export const KINDS = ['string', 'number', 'boolean', 'bytes', 'array', 'object', 'null'] as const
type Kind = (typeof KINDS)[number]

export interface Shape {
  kinds: Kind[]
  /** Of an array's items. */
  items?: Shape
  /** An object's fields. It is absent if all its keys are data. */
  fields?: Field[]
  /** Of the values whose keys are data. */
  values?: Shape
  /** It has had so many keys that even listing them is slow, and so is not looked into again. */
  isWide?: boolean
}

export interface Field {
  key: string
  shape: Shape
  isOptional?: boolean
}

const NOTHING: Shape = { kinds: [] }
const MAX_DEPTH = 6
const SAMPLES = 8
const WIDE_KEYS = 500
/** Values to look at in one output. Past the first figure a list gives only its first item, and past the second none. */
const [THOROUGH_VISITS, MAX_VISITS] = [100, 250]

function kindOf(value: unknown): Kind | undefined {
  if (value === null) return 'null'
  if (typeof value === 'bigint' || value instanceof Date || value instanceof URL) return 'string'
  if (typeof value !== 'object') return KINDS.find((kind) => kind === typeof value)
  if (value instanceof Uint8Array || value instanceof ArrayBuffer) return 'bytes'
  if (Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value)) return 'array'
  return 'toJSON' in value || value instanceof RegExp || value instanceof Error ? undefined : 'object'
}

/** The same shape if the change changes nothing, so that what is derived from it stays cached. */
function withPart<Part extends keyof Shape>(shape: Shape, part: Part, value: Shape[Part]): Shape {
  return shape[part] === value ? shape : { ...shape, [part]: value }
}

/** One look at one output, which takes about the same time however large that is. */
class Look {
  readonly #isShared: boolean
  #visits = 0

  constructor(isShared: boolean) {
    this.#isShared = isShared
  }

  at(known: Shape, value: unknown, label: string, depth: number): Shape {
    const kind = kindOf(value)
    if (!kind) return known
    const isNew = !known.kinds.includes(kind)
    const shape = isNew
      ? { ...known, kinds: KINDS.filter((each) => each === kind || known.kinds.includes(each)) }
      : known
    if (++this.#visits > MAX_VISITS || depth >= MAX_DEPTH) return shape
    if (kind === 'array') {
      const items = value instanceof Set ? [value.values().next().value] : (value as unknown[])
      return withPart(shape, 'items', this.#sample(shape.items, items, depth))
    }
    if (kind !== 'object' || shape.isWide) return shape
    if (!(value instanceof Map)) return this.#object(shape, value as Record<string, unknown>, label, depth)
    return withPart(shape, 'values', this.#sample(shape.values, [value.values().next().value], depth))
  }

  /** The first, the last, and some between. */
  #sample(known: Shape | undefined, items: unknown[], depth: number): Shape | undefined {
    let shape = known
    const count = Math.min(items.length, SAMPLES)
    for (let taken = 0; taken < count && (!taken || this.#visits < THOROUGH_VISITS); taken++) {
      const at = taken && Math.round(((count - taken) * (items.length - 1)) / (count - 1))
      shape = this.at(shape ?? NOTHING, items[at], '', depth + 1)
    }
    return shape
  }

  #object(shape: Shape, object: Record<string, unknown>, label: string, depth: number): Shape {
    const keys = Object.keys(object)
    const { fields } = shape
    const known = new Set(fields?.map(({ key }) => key))
    const added = keys.length > WIDE_KEYS ? keys : keys.filter((key) => !known.has(key) && object[key] !== undefined)
    const valuesOf = (some: string[]): unknown[] => some.slice(0, SAMPLES).map((key) => object[key])

    // Keys that are all new, over values of the kind that the old ones had, were data all along.
    const isRenamed = (): boolean =>
      !!fields?.length &&
      added.length === keys.length &&
      new Set([...fields.map((field) => field.shape.kinds.join()), ...valuesOf(keys).map(kindOf)]).size === 1 &&
      ![...known, ...keys].some((key) => /error|result|message|status/i.test(key))
    const isRecord = !fields && shape.values
    if (isRecord || (added.length && (isKeyedByData(object, keys, label) || isRenamed()))) {
      const values = this.#sample(shape.values ?? fields?.[0]?.shape, valuesOf(keys), depth)
      const record = withPart(withPart(shape, 'fields', undefined), 'values', values)
      return keys.length > WIDE_KEYS ? { ...record, isWide: true } : record
    }

    const likely = added.filter(isFieldName)
    const names = this.#isShared && likely.length ? sureFields(object, keys, likely) : likely
    const seen = [
      ...(fields ?? []),
      ...names.map((key): Field => ({ key, shape: NOTHING, ...(fields && { isOptional: true }) })),
    ]
    const merged = seen.map((field): Field => {
      const value = Object.hasOwn(object, field.key) ? object[field.key] : undefined
      if (value === undefined) return field.isOptional ? field : { ...field, isOptional: true }
      const inner = this.at(field.shape, value, field.key, depth + 1)
      return inner === field.shape ? field : { ...field, shape: inner }
    })
    const isSame = fields && merged.every((field, at) => field === fields[at])
    const data = names.length < added.length ? added.filter((key) => !names.includes(key)) : []
    return withPart(
      isSame ? shape : { ...shape, fields: merged },
      'values',
      this.#sample(shape.values, valuesOf(data), depth),
    )
  }
}

/** A shape that covers a sample of the value too. It is `known` itself if the value shows nothing new. */
export const widen = (known: Shape | undefined, value: unknown, isShared = false): Shape =>
  new Look(isShared).at(known ?? NOTHING, value, '', 0)

const partsOf = ({ items, values, fields = [] }: Shape): Shape[] =>
  [items ?? [], values ?? [], fields.map(({ shape }) => shape)].flat()

export const sizeOf = (shape: Shape): number => partsOf(shape).reduce((sum, part) => sum + sizeOf(part), 1)

/** For what comes from a file. */
export function isShape(value: unknown, depth = 0): value is Shape {
  const { kinds, fields = [] } = (value ?? {}) as Partial<Shape>
  return (
    depth <= MAX_DEPTH &&
    Array.isArray(kinds) &&
    kinds.every((kind) => KINDS.includes(kind)) &&
    Array.isArray(fields) &&
    fields.every((field) => typeof field?.key === 'string') &&
    partsOf(value as Shape).every((part) => isShape(part, depth + 1))
  )
}
