import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** What is stored holds tools' inputs and outputs, so only its owner may read it. */
export const PRIVATE_FILE = { mode: 0o600, flag: 'wx' } as const
export const PRIVATE_FOLDER = { mode: 0o700, recursive: true } as const

/** Fixes a path now, so that a later change of the working directory does not move it. */
export function absolutePath(path: string | URL, caller: string): string {
  if (path instanceof URL) return fileURLToPath(path)
  if (typeof path !== 'string' || !path) throw new TypeError(`${caller} takes a path, not ${JSON.stringify(path)}.`)
  return resolve(path)
}

/** Makes a handler that lets one system error pass, and throws any other. */
export const ignoring =
  (code: string) =>
  (error: unknown): undefined => {
    if ((error as NodeJS.ErrnoException)?.code !== code) throw error
  }
