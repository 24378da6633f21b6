const NAMELESS = /^([ \t]*)((?:async\s+)?function)\s*(?=[(<])/

/** Models send a lone function with no name, which is no statement, so that no parser would take it. */
export function nameLoneFunction(source: string): string {
  const start = source.search(/^[ \t]*(?!\/\/)\S/m)
  return start < 0 ? source : source.slice(0, start) + source.slice(start).replace(NAMELESS, '$1$2 main')
}
