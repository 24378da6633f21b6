import { byteLength } from '../protocol/utf8.ts'

/** What a value adds to the conversation, in bytes of JSON. */
export const sizeOf = (value: unknown): number => byteLength(JSON.stringify(value) ?? '')

/** Keeps the head and the tail of a text, so that it takes at most `room` as JSON, and says how much was cut. */
export function clipText(text: string, room: number): string {
  if (text.length <= room && sizeOf(text) <= room) return text
  for (let half = Math.floor(Math.min(room, text.length) / 2); ; half = Math.floor(half * 0.9)) {
    const head = text.slice(0, half).replace(/\p{Surrogate}$/u, '')
    const tail = text.slice(text.length - half).replace(/^\p{Surrogate}/u, '')
    const clipped = `${head}…[${text.length - head.length - tail.length} characters cut]…${tail}`
    if (half === 0 || sizeOf(clipped) <= room) return clipped
  }
}

/** Keeps the first and the last lines, so that they take at most `room` as JSON, and says how many were cut. */
export function clipLines(lines: string[], room: number): string[] {
  if (sizeOf(lines) <= room) return lines
  const marker = (count: number): string => `…[${count} lines cut]…`
  const head: string[] = []
  const tail: string[] = []
  let left = room - sizeOf([marker(lines.length)])
  // No one line may crowd out all the others.
  const most = Math.max(60, left / Math.min(lines.length, 4) - 1)
  while (head.length + tail.length < lines.length) {
    const isHead = head.length <= tail.length
    const line = clipText(lines[isHead ? head.length : lines.length - 1 - tail.length] as string, most)
    left -= sizeOf(line) + 1
    if (left < 0) break
    ;(isHead ? head : tail).push(line)
  }
  const cut = lines.length - head.length - tail.length
  return [...head, ...(cut ? [marker(cut)] : []), ...tail.reverse()]
}
