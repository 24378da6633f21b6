import { env } from 'cloudflare:workers'
import { createCodeMode } from '@errand/core'
import { createCloudflareIsolateDriver } from '@errand/isolate-cloudflare'
import { serve } from './serve.ts'

const driver = createCloudflareIsolateDriver({ loader: env.LOADER })
const shared = createCodeMode({ driver })

const runOn = (loader, source, options = {}) =>
  createCodeMode({ driver: createCloudflareIsolateDriver({ loader }), ...options }).run(source)

export default serve(driver, {
  runShared: (source) => shared.run(source),

  runRemotely: ({ source, ...remote }) => createCodeMode({ driver: createCloudflareIsolateDriver(remote) }).run(source),

  async workerCode(limits) {
    const loaded = []
    const load = ({ modules, ...code }) => {
      loaded.push(code)
      return env.LOADER.load({ modules, ...code })
    }
    await runOn({ load }, 'return 1', { limits })
    return loaded
  },

  /** Local workerd enforces no limit, so this gives a real Worker's turn the error that Cloudflare gives. */
  stopWith(message) {
    const load = (code) => {
      const realm = env.LOADER.load(code).getEntrypoint()
      const open = () => {
        const turn = realm.open()
        return new Proxy(() => {}, {
          get: (_, key) => turn[key].bind(turn),
          apply: () => Promise.reject(new Error(message)),
        })
      }
      return { getEntrypoint: () => ({ open, takeLogs: async () => `log\t"before"\n${await realm.takeLogs()}` }) }
    }
    return runOn({ load }, 'return 1')
  },
})
