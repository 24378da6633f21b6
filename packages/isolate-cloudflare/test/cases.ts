import { conformanceCases, runaways } from '@errand/conformance'

const NO_CPU_LIMIT = 'local workerd has no CPU limit, so an endless loop freezes all of it'
const NO_MEMORY_LIMIT = 'local workerd has no memory limit'

const ENDS_BY_ITSELF = [
  'endless recursion',
  'promise nobody resolves',
  'tool that never answers',
  'source that is slow to parse',
]

/** The cases that Dynamic Workers cannot do on local workerd, each with its reason. */
export const beyondDynamicWorkers = {
  'lifecycle: a log arrives while the script still runs, and aborting ends it':
    'nothing leaves a Worker while it computes',
  'lifecycle: waiting is not CPU time, and computing is': NO_CPU_LIMIT,
  ...Object.fromEntries(
    runaways
      .filter(({ name }) => !ENDS_BY_ITSELF.includes(name))
      .map(({ name, codes }) => [`runaway: ${name}`, codes.includes('MEMORY_LIMIT') ? NO_MEMORY_LIMIT : NO_CPU_LIMIT]),
  ),
}

export const casesOtherThan = (listed) => conformanceCases.filter(({ name }) => !(name in listed))
