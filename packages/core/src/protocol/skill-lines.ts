const MARK = '\nskill\t'

/** Adds the source, as JSON, that is in each `skill` line of a message to the guest. */
export function addSkillSources(message: string, sources: Set<string>): void {
  for (let at = message.indexOf(MARK); at >= 0; at = message.indexOf(MARK, at + 1)) {
    const from = message.indexOf('\t', at + MARK.length) + 1
    sources.add(message.slice(from, message.indexOf('\t', from)))
  }
}
