import type { IsolateDriver } from '@errand/core/driver'
import { createWorkerDriver } from './driver.ts'
import { openDynamicWorker, type WorkerLoader } from './dynamic-worker.ts'
import { type Connect, startRemotely } from './remote.ts'

export type CloudflareDriverOptions =
  | {
      /** Inside a Worker: its Worker Loader binding. */
      loader: WorkerLoader
    }
  | {
      /** From any other host: the address at which this package's Worker is deployed. */
      url: string | URL
      /** That Worker's `ERRAND_TOKEN` secret. */
      token: string
    }

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/

function checkedUrl(given: unknown): URL {
  const url = URL.canParse(`${given}`) ? new URL(`${given}`.trim().replace(/^ws/i, 'http')) : undefined
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.test(url.hostname))) return url
  throw new TypeError(
    'url must be an https:// address, such as https://errand-sandbox.example.workers.dev. Plain http:// would show the token to the network, so it is for localhost alone.',
  )
}

function checkedToken(given: unknown): string {
  const token = typeof given === 'string' ? given.trim() : ''
  if (/^[ -~]+$/.test(token)) return token
  throw new TypeError("token must be the Worker's ERRAND_TOKEN secret: one line of ASCII text, and not empty.")
}

export function createDriver(options: CloudflareDriverOptions, connect: Connect): IsolateDriver {
  const given: Partial<{ loader: WorkerLoader; url: unknown; token: unknown }> = options ?? {}
  if ('loader' in given === 'url' in given) {
    throw new TypeError('createCloudflareIsolateDriver takes either { loader }, inside a Worker, or { url, token }.')
  }
  if ('url' in given)
    return createWorkerDriver(startRemotely(connect, checkedUrl(given.url), checkedToken(given.token)))

  const { loader } = given
  if (typeof loader?.load !== 'function') {
    throw new TypeError(
      'loader must be a Worker Loader binding. Add "worker_loaders": [{ "binding": "LOADER" }] to the wrangler configuration, and pass env.LOADER.',
    )
  }
  return createWorkerDriver(async (settings, log) => openDynamicWorker(loader, settings, log))
}
