/** The AI SDK repeats a warning with every request, which would bury the progress. */
export function sayWarningsOnce(say: (line: string) => void): void {
  const said = new Set<string>()
  globalThis.AI_SDK_LOG_WARNINGS = ({ model, warnings }) => {
    for (const warning of warnings) {
      const line = `Warning for ${model}: ${Object.values(warning).join(': ')}`
      if (!said.has(line)) say(line)
      said.add(line)
    }
  }
}
