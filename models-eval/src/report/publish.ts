import { dirname } from 'node:path'
import { CaptureFolder } from '../capture/folder.ts'
import { answeredRuns, type Results, resultsOf } from '../rating/results.ts'
import type { Session } from '../session.ts'
import { markdownOf } from './markdown.ts'
import { pageOf } from './page.ts'

/** Writes a capture's results.json, and the two reports that are made from it. All three hold only what was redacted. */
export function publish(folder: CaptureFolder, { redact }: Session): Results {
  const earlier = CaptureFolder.all(dirname(folder.path), redact)
    .filter(({ path }) => path < folder.path)
    .flatMap((each) => answeredRuns(each.runs()))
  const runs = folder.runs().map((run) => ({ ...run, judgement: folder.judgement(run.id) }))
  const results = resultsOf(folder.plan(), runs, earlier)
  folder.saveJson('results.json', results)
  folder.saveText('results.md', markdownOf(results))
  folder.saveText('report.html', pageOf(results))
  return results
}
