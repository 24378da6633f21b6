import { randomUUID } from 'node:crypto'
import { lstat, mkdir, readdir, unlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Spill } from '@errand/core'
import { absolutePath, PRIVATE_FILE, PRIVATE_FOLDER } from './private-files.ts'

const KEEP_MS = 7 * 24 * 60 * 60_000
const PRUNE_INTERVAL_MS = 60 * 60_000

/** Nothing else is ever deleted, so the folder may hold other files. */
const OWN_NAME = /^errand-output-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.txt$/

async function deleteIfOld(file: string): Promise<void> {
  const stats = await lstat(file)
  if (stats.isFile() && stats.mtimeMs < Date.now() - KEEP_MS) await unlink(file)
}

/** Never rejects: another process may be pruning too, and a file that stays must not cost an output. */
async function prune(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (OWN_NAME.test(name)) await deleteIfOld(join(folder, name)).catch(() => {})
  }
}

/**
 * A `spill` that saves each oversized output as a file that only its owner can read, and gives the file's path. It
 * deletes its files when they are 7 days old: it looks as it is made, and then at most hourly, when it saves.
 */
export function folderSpill(dir: string | URL): Spill {
  const folder = absolutePath(dir, 'folderSpill')
  const startPruning = () => ({ at: Date.now(), done: prune(folder) })
  let pruning = startPruning()

  return async (text) => {
    if (Date.now() - pruning.at > PRUNE_INTERVAL_MS) pruning = startPruning()
    await pruning.done
    const file = join(folder, `errand-output-${randomUUID()}.txt`)
    await mkdir(folder, PRIVATE_FOLDER)
    await writeFile(file, text, PRIVATE_FILE)
    return file
  }
}
