/** Splits prose, camel case and snake case alike, into lower case. Chinese and Japanese, which have no spaces, go by character. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .replace(/[\u3040-\u30ff\u3400-\u9fff]/g, ' $& ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []

const STOP_WORDS = new Set(
  'a an and are as at be by for from how i in is it me my of on or that the this to with'.split(' '),
)

export const keywordsOf = (text: string): string[] => wordsOf(text).filter((word) => !STOP_WORDS.has(word))
