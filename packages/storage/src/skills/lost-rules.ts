// biome-ignore-all lint/suspicious/noExplicitAny: each library types the definition of each kind of schema apart
/**
 * A skill's file holds JSON Schema, and converters drop what that cannot say. So this knows what a file keeps of each
 * library, and takes anything else to be lost.
 */
type Fields = Record<string, any>

/** One schema, apart from those within it. */
interface Reading {
  /** What would be lost, as the end of "It has …". */
  lost?: string | false
  fields?: Fields
  /** The other schemas within it, lists of them, or functions that make them. */
  parts?: unknown[]
}

const words = (text: string): Set<string> => new Set(text.split(/\s+/))
const named = (rule: string): string => `the rule "${rule}"`
const hasFlags = (pattern: unknown): boolean => pattern instanceof RegExp && /[imsvy]/.test(pattern.flags)
const FLAGS = 'a regular expression with flags'
const REFINEMENT = 'a refinement'

const ZOD4_TYPES = words(`any unknown never null boolean number string date literal enum template_literal object array
  tuple record union intersection optional nonoptional nullable readonly lazy`)
const ZOD4_CHECKS =
  words(`less_than greater_than multiple_of number_format min_length max_length length_equals describe meta
  regex starts_with ends_with includes lowercase uppercase email url uuid guid cuid cuid2 ulid nanoid ksuid xid e164 emoji
  ipv4 ipv6 cidrv4 date time datetime duration`)

function lostFromZod4Check(check: Fields): string | undefined {
  const rule = check.check === 'string_format' ? check.format : check.check
  if (rule === 'custom' || (check.fn && !check.pattern)) return REFINEMENT
  if (rule === 'overwrite') return 'a transform'
  if (rule === 'url' && (check.hostname || check.protocol || check.normalize)) return 'options for a URL'
  // A format that is nothing but its pattern has a function that tests just that.
  if (!ZOD4_CHECKS.has(rule) && !check.fn) return named(rule)
  return hasFlags(check.pattern) ? FLAGS : undefined
}

function readZod4({ _zod: { def } }: Fields): Reading {
  if (!ZOD4_TYPES.has(def.type)) return { lost: def.type === 'pipe' ? 'a transform or a pipe' : named(def.type) }
  const checks: Fields[] = [...(def.check ? [def] : []), ...(def.checks ?? []).map(({ _zod }: Fields) => _zod.def)]
  const { element, innerType, catchall, keyType, valueType, left, right, rest, options, items } = def
  return {
    lost: def.coerce
      ? named('coerce')
      : def.type === 'date' && checks.length
        ? 'a bound on a date'
        : checks.map(lostFromZod4Check).find(Boolean),
    fields: def.shape,
    parts: [element, innerType, catchall, keyType, valueType, left, right, rest, options, items, def.getter],
  }
}

const ZOD3_TYPES = words(`Any Unknown Never Null Boolean Number String Date Literal Enum NativeEnum Object Array Tuple
  Record Union DiscriminatedUnion Intersection Optional Nullable Readonly Branded Lazy`)
const ZOD3_CHECKS = words(`min max length int finite multipleOf regex startsWith endsWith includes email url uuid cuid
  cuid2 ulid nanoid base64 date datetime`)

function readZod3({ _def: def }: Fields): Reading {
  const type = def.typeName.slice('Zod'.length)
  if (type === 'Effects') return { lost: def.effect.type === 'refinement' ? REFINEMENT : 'a transform' }
  if (!ZOD3_TYPES.has(type) || def.coerce) return { lost: named(def.coerce ? 'coerce' : type.toLowerCase()) }
  const checks: Fields[] = def.checks ?? []
  const odd = checks.find(({ kind, regex }) => !ZOD3_CHECKS.has(kind) || hasFlags(regex))
  const { innerType, catchall, keyType, valueType, left, right, rest, options, items } = def
  return {
    lost: type === 'Date' && checks.length ? 'a bound on a date' : odd && (odd.regex ? FLAGS : named(odd.kind)),
    fields: def.shape?.(),
    parts: [def.type, innerType, catchall, keyType, valueType, left, right, rest, options, items, def.getter],
  }
}

const VALIBOT_TYPES =
  words(`any unknown never null boolean number string date literal enum picklist object strict_object
  loose_object object_with_rest array strict_tuple loose_tuple tuple_with_rest record union variant intersect optional
  exact_optional nullable nullish lazy`)
const VALIBOT_ACTIONS: Record<string, Set<string>> = {
  number: words('integer min_value max_value gt_value lt_value multiple_of'),
  string: words('length min_length max_length non_empty regex email url uuid iso_date iso_timestamp'),
  array: words('length min_length max_length non_empty'),
}

function readValibot(schema: Fields): Reading {
  const { type, entries, item, items, rest, options, wrapped, key, value, getter } = schema
  if (!VALIBOT_TYPES.has(type)) return { lost: named(type) }
  if (schema.default !== undefined) return { lost: named('default') }
  if (schema.fallback !== undefined) return { lost: named('fallback') }
  const stepsOf = ({ pipe }: Fields): Fields[] => (pipe ? [...stepsOf(pipe[0]), ...pipe.slice(1)] : [])
  const steps = stepsOf(schema).filter((step) => step.kind !== 'metadata' && !/^(brand|readonly)$/.test(step.type))
  // Of two steps of one type, the converter keeps one.
  const odd = steps.find(
    (step, at) => !VALIBOT_ACTIONS[type]?.has(step.type) || steps.findIndex((each) => each.type === step.type) < at,
  )
  return {
    lost: odd ? named(odd.type) : steps.some((step) => step.type === 'regex' && hasFlags(step.requirement)) && FLAGS,
    fields: entries,
    parts: [item, items, rest, /^(union|variant|intersect)$/.test(type) && options, wrapped, key, value, getter],
  }
}

function readArkType(schema: Fields): Reading {
  if (!schema.in.equals(schema.out)) return { lost: 'a morph or a default' }
  let lost: string | undefined
  schema.toJsonSchema({
    fallback({ code, base }: Fields) {
      lost ??= code === 'predicate' ? REFINEMENT : named(code)
      return base
    },
  })
  return { lost }
}

function read(schema: Fields): Reading {
  if (schema._zod) return readZod4(schema)
  if (schema._def?.typeName) return readZod3(schema)
  // What `z.toJSONSchema` gives is plain JSON Schema, with a hidden `~standard`.
  if (typeof schema.$schema === 'string') return {}
  const vendor = schema['~standard']?.vendor
  if (vendor === 'valibot') return readValibot(schema)
  if (vendor === 'arktype') return readArkType(schema)
  if (typeof schema === 'function' && !vendor) return { parts: [(schema as () => unknown)()] }
  return { lost: (!!vendor || typeof schema.validate === 'function') && 'a validator of its own' }
}

/** A lazy schema that makes a new lazy one each time has no end. */
const MAX_SCHEMAS = 10_000

/** The first rule of a schema that its JSON Schema would not enforce, and the fields that lead to it. */
export function lostRule(root: object): { rule: string; path: string[] } | undefined {
  const paths = new Map<Fields, string[]>([[root, []]])
  for (const [schema, path] of paths) {
    if (paths.size > MAX_SCHEMAS) return { rule: `over ${MAX_SCHEMAS} parts`, path: [] }
    const { lost, fields = {}, parts = [] } = read(schema)
    if (lost) return { rule: lost, path }
    for (const [name, field] of Object.entries(fields)) if (!paths.has(field)) paths.set(field, [...path, name])
    for (const part of parts.flat() as Fields[]) if (part && !paths.has(part)) paths.set(part, path)
  }
  return undefined
}
