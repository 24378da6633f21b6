/** Splits prose, camel case and snake case alike, into lower case. Chinese and Japanese, which have no spaces, go by character. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .replace(/[\u3040-\u30ff\u3400-\u9fff]/g, ' $& ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
