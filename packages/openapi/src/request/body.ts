import type { BodyLayout } from '../schema/input.ts'
import { restoreLongs } from '../schema/longs.ts'
import { type Document, isNode, type Node } from '../spec/document.ts'
import { type FormField, formFields } from './form-fields.ts'
import { formPairs, joinPairs, jsonOf, textOf } from './styles.ts'

export interface Body {
  type: string
  /** Never a stream, so that a redirect can send it again. */
  content: string | Blob
}

const OCTETS = 'application/octet-stream'

/** A spec may give a list or a range of media types, where a request needs one. */
const oneType = (declared: string | undefined, otherwise: string): string =>
  !declared || /[*,]/.test(declared) ? otherwise : declared

function formBody(fields: FormField[]): string {
  const pairs = fields.flatMap(({ name, value, encoding, isJson }) =>
    formPairs(name, isJson ? jsonOf(value) : value, encoding),
  )
  return joinPairs(pairs, '&')
}

const quoted = (text: string): string => `"${text.replace(/["\\\r\n]/g, encodeURIComponent)}"`

/** `FormData` would rewrite a text's line ends, and cannot give a part a type without making it a file. */
function multipartBody({ files }: BodyLayout, fields: FormField[]): Body {
  const boundary = crypto.randomUUID()
  const parts = fields.flatMap(({ name, value, encoding, isJson }) => {
    const declared: string | undefined = encoding.contentType
    return (isJson ? [value] : [value].flat()).flatMap((item) => {
      const isFile = files.has(name) || item instanceof Uint8Array
      const file: Node = isFile && isNode(item) ? item : { content: item }
      const isData = isJson || (typeof item === 'object' && item !== null)
      const type = file.contentType ?? oneType(declared, isFile ? OCTETS : isData ? 'application/json' : '')
      const head = [
        `--${boundary}`,
        `Content-Disposition: form-data; name=${quoted(name)}${isFile ? `; filename=${quoted(file.filename ?? name)}` : ''}`,
        ...(type ? [`Content-Type: ${type.replace(/[\r\n]/g, ' ')}`] : []),
      ]
      return [`${head.join('\r\n')}\r\n\r\n`, isFile ? file.content : (isJson ? jsonOf : textOf)(item), '\r\n']
    })
  })
  return { type: `multipart/form-data; boundary=${boundary}`, content: new Blob([...parts, `--${boundary}--\r\n`]) }
}

/** The body that a call's input holds, if it holds one. */
export function bodyOf(document: Document, layout: BodyLayout, input: Node): Body | undefined {
  const { key, fields, kind, type, isRequired } = layout
  const given = Object.keys(input).filter((name) => fields.includes(name))
  const spread = given.length || isRequired ? Object.fromEntries(given.map((name) => [name, input[name]])) : undefined
  const whole = key === undefined ? spread : input[key]
  if (whole === undefined) return undefined
  const value = restoreLongs(document, [layout.node.schema], whole) as Node | null
  if (kind === 'json') return { type: oneType(type, 'application/json'), content: jsonOf(value) }
  if (kind === 'form') return { type, content: formBody(formFields(document, layout, value ?? {})) }
  if (kind === 'multipart') return multipartBody(layout, formFields(document, layout, value ?? {}))
  return { type: oneType(type, kind === 'text' ? 'text/plain' : OCTETS), content: new Blob([whole]) }
}
