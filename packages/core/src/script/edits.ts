/** Puts text in at an offset, in place of `drop` characters. Edits at one offset apply in the order given. */
export interface Edit {
  at: number
  text: string
  drop?: number
}

export interface Edited {
  text: string
  /** The offset, before the edits, of an offset after them. */
  originalOffset(offset: number): number
}

export function applyEdits(original: string, edits: Edit[]): Edited {
  const sorted = edits.toSorted((a, b) => a.at - b.at)
  let text = ''
  let copied = 0
  for (const edit of sorted) {
    text += original.slice(copied, edit.at) + edit.text
    copied = Math.max(copied, edit.at + (edit.drop ?? 0))
  }

  function originalOffset(offset: number): number {
    let shift = 0
    for (const edit of sorted) {
      if (offset < edit.at + shift) break
      if (offset < edit.at + shift + edit.text.length) return edit.at
      shift += edit.text.length - (edit.drop ?? 0)
    }
    return offset - shift
  }

  return { text: text + original.slice(copied), originalOffset }
}
