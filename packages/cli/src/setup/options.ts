import type { CodeModeOptions } from '@errand/core'
import { wholeNumber } from '../arguments.ts'
import type { Settings } from './settings.ts'

const MAX_TIMEOUT_MS = 2 ** 31 - 1

type Options = Pick<
  CodeModeOptions,
  'practice' | 'timeout' | 'memoryLimit' | 'limits' | 'check' | 'store' | 'spill' | 'getSkillBindings'
>

/** The options that `run` and `serve` share. A flag beats the config file. */
export async function codeModeOptions(settings: Settings): Promise<Options> {
  const { flags, config } = settings
  return {
    practice: flags.practice,
    timeout: flags.timeout === undefined ? config.timeout : wholeNumber('timeout', flags.timeout, 1, MAX_TIMEOUT_MS),
    memoryLimit: config.memoryLimit,
    limits: config.limits,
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
