import type { CodeModeOptions } from '@errand/core'
import { wholeNumber } from '../arguments.ts'
import { notice } from '../terminal/streams.ts'
import type { Settings } from './settings.ts'

const MAX_TIMEOUT_MS = 2 ** 31 - 1

type Options = Pick<
  CodeModeOptions,
  'practice' | 'timeout' | 'memoryLimit' | 'limits' | 'check' | 'store' | 'spill' | 'getSkillBindings'
>

async function storageOptions({ config: { store, spill, skills }, locate, blame }: Settings): Promise<Options> {
  if (!store && !spill && !skills) return {}
  const { sqliteStore, folderSpill, folderSkills } = await import('@errand/storage')
  const onBroken = ({ file, message }: { file: string; message: string }): void =>
    notice(`${file} is left out of the skills. ${message}`)
  try {
    return {
      store: store ? sqliteStore(locate(store)) : undefined,
      spill: spill ? folderSpill(locate(spill)) : undefined,
      getSkillBindings: skills ? folderSkills(locate(skills), { onBroken }).getSkillBindings : undefined,
    }
  } catch (error) {
    throw blame(error)
  }
}

/** The options that `run` and `serve` share. A flag beats the config file. */
export async function codeModeOptions(settings: Settings): Promise<Options> {
  const { flags, config } = settings
  return {
    practice: flags.practice,
    timeout: flags.timeout === undefined ? config.timeout : wholeNumber('timeout', flags.timeout, 1, MAX_TIMEOUT_MS),
    memoryLimit: config.memoryLimit,
    limits: config.limits,
    ...(await storageOptions(settings)),
  }
}

/** Core checks the limits, and names the one that is wrong. */
export function configured<T>({ blame }: Settings, create: () => T): T {
  try {
    return create()
  } catch (error) {
    throw blame(error)
  }
}
