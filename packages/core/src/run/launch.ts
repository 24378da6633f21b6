import { Approvals } from '../calls/approvals.ts'
import { Pace } from '../calls/pace.ts'
import type { CallScope } from '../calls/passage.ts'
import { Pipeline } from '../calls/pipeline.ts'
import { Retry } from '../calls/retry/retry.ts'
import { driverFor } from '../config/setup.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { Guest } from './guest.ts'
import { Intake } from './intake.ts'
import { Lookups } from './lookups.ts'
import { Requests } from './requests.ts'
import type { Run } from './run.ts'
import { foresee } from './scout/foresee.ts'
import { createPlanner } from './scout/plan.ts'
import { ReadAhead } from './scout/read-ahead.ts'
import type { Base } from './scout/scout.ts'

/** The parts that a run has once its script is under way. */
export interface Running {
  catalogue: Catalogue
  guest: Guest
  intake: Intake
  requests: Requests
  retry?: Retry
  readAhead?: ReadAhead
}

/** @param pace That of the reads which were started before the run, if there are any. */
export function launch(run: Run, catalogue: Catalogue, context: unknown, pace?: Pace): Running {
  run.throwIfEnded()
  const { host, log, state, limits, writer, deadline, emit, stop, storeFailed } = run
  const { hooks, approve, practice, plan } = host.options
  const driver = driverFor(host, state.language)
  const scope: CallScope = {
    log,
    context,
    limits,
    hooks,
    practice,
    // The default store is this instance's alone, and dies with it, so nothing is gained by writing ahead to it.
    writer: host.options.store ? writer : undefined,
    sessions: host.sessions,
    observer: host.observer,
    emit,
    emitCustomEvent: run.options.emitCustomEvent,
    isDraining: () => run.isDraining,
    timeLeft: () => deadline.timeLeft(),
    stopClock: () => deadline.hold(),
    stop,
    storeFailed,
  }
  const base = (): Base => ({ run, driver, catalogue, scope, pipeline, approvals, lookups, retry })
  const lookups = new Lookups(run, catalogue, driver)
  const approvals: Approvals = new Approvals(scope, approve, plan ? createPlanner(base) : undefined)
  const retry: Retry | undefined = state.inherited?.length ? new Retry(state, () => foresee(base())) : undefined
  const pipeline: Pipeline = new Pipeline(scope, {
    approvals,
    retry,
    find: (name) => catalogue.find(name),
    takeEarlyRead: host.options.readAhead ? (passage) => readAhead?.take(passage) : undefined,
    pace: pace ?? new Pace(host.gates, limits.maxConcurrentCalls),
  })
  const readAhead: ReadAhead | undefined = host.options.readAhead ? new ReadAhead(base()) : undefined
  const guest = new Guest(run, driver)
  const requests = new Requests(run, catalogue, pipeline, lookups)

  run.finishCalls = (picks) => pipeline.startedCallsDone(picks)
  run.onEnd(() => {
    pipeline.close()
    guest.close()
    requests.inbox.close()
  })
  if (run.isDraining) run.drain()
  return { catalogue, guest, requests, retry, readAhead, intake: new Intake(run, catalogue, pipeline) }
}
