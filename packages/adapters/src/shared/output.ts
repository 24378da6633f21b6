import type { Image, ModelView } from '@errand/core'

/** What `execute_typescript` or `describe_sdk` gave. */
export type Output = ModelView | string

export function splitImages(output: Output): { text: string; images: Image[] } {
  if (typeof output === 'string') return { text: output, images: [] }
  const { images = [], ...view } = output
  return { text: JSON.stringify(view), images }
}

/** A tool result as frameworks take it: text alone, or else a text part and then the images as media. */
export function toContent<Text, Media>(
  output: Output,
  textPart: (text: string) => Text,
  imagePart: (image: Image) => Media,
): string | (Text | Media)[] {
  const { text, images } = splitImages(output)
  return images.length ? [textPart(text), ...images.map(imagePart)] : text
}

export const textPart = (text: string) => ({ type: 'text' as const, text })

export const dataUrl = ({ mimeType, data }: Image): string => `data:${mimeType};base64,${data}`

/** The text of a tool result that a framework has kept, as text, as one part or as several. */
export function textOf(content: unknown): string {
  const first = Array.isArray(content) ? content[0] : content
  const text = typeof first === 'string' ? first : (first?.text ?? first?.content)
  return typeof text === 'string' ? text : ''
}
