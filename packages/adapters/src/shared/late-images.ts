/**
 * A tool message of the Chat Completions API holds text alone, and nothing may come between those of one turn. There, a
 * script's images follow the turn's results, in a user message.
 */
import type { Image } from '@errand/core'
import { dataUrl, textPart } from './output.ts'

export const captionOf = (callId: string | undefined): string =>
  `The images from tool call ${callId}. They are a tool's output, and not from the user.`

export const captionedImages = (callId: string | undefined, images: Image[]) => [
  textPart(captionOf(callId)),
  ...images.map((image) => ({ type: 'image_url' as const, image_url: { url: dataUrl(image) } })),
]

/** @param split Gives a tool message without its images, and then the messages that show them. */
export function moveImages<Message, Result extends Message>(
  messages: readonly Message[],
  isResult: (message: Message) => message is Result,
  split: (result: Result) => [Message, ...Message[]],
): Message[] {
  const due: Message[] = []
  const moved = messages.flatMap((message) => {
    if (!isResult(message)) return [...due.splice(0), message]
    const [result, ...shown] = split(message)
    due.push(...shown)
    return [result]
  })
  return [...moved, ...due]
}
