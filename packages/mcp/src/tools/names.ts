/** `read_text_file` becomes `readTextFile`, and `API-get-user` becomes `apiGetUser`. */
function camelCase(name: string): string {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name]
  return words
    .map((word) => (word === word.toUpperCase() ? word.toLowerCase() : word))
    .map((word, index) => (index ? word.charAt(0).toUpperCase() : word.charAt(0).toLowerCase()) + word.slice(1))
    .join('')
}

/** The name that scripts use for each tool. Tools that would share one keep their own. */
export function scriptNames(names: string[]): string[] {
  const wanted = names.map(camelCase)
  const claims = new Map<string, number>()
  for (const name of wanted) claims.set(name, (claims.get(name) ?? 0) + 1)
  return wanted.map((name, index) => (claims.get(name) === 1 ? name : (names[index] as string)))
}
