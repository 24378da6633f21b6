import { randomBytes, randomUUID } from 'node:crypto'
import { linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Mistake, messageOf } from '../exit.ts'
import { stateFolder } from '../state-folder.ts'

/** The secret in the gateway's URL. It is made once and kept, so that a client's config outlasts a restart. */
export function keptUrlKey(): string {
  const file = join(stateFolder(), 'url-key')
  // The file appears whole, and of two gateways that start together, the second takes the key of the first.
  const draft = `${file}.${randomUUID()}`
  try {
    writeFileSync(draft, randomBytes(24).toString('base64url'), { mode: 0o600, flush: true })
    linkSync(draft, file)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST')
      throw new Mistake(`Cannot write ${file}: ${messageOf(error)}. Put a token in the variable ERRAND_TOKEN instead.`)
  } finally {
    rmSync(draft, { force: true })
  }
  const key = readFileSync(file, 'utf8').trim()
  if (!/^[\w-]{32,}$/.test(key)) throw new Mistake(`${file} holds no key. Delete it, and a new one will be made.`)
  return key
}
