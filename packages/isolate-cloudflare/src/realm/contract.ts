/** A service's answer that is known ahead. It holds code that the guest will ask to evaluate. */
export interface Prepared {
  service: string
  request: string
  answer: string
  filename: string
}

/** All that a Dynamic Worker will ever run, since it can compile nothing once it has started. */
export interface Program {
  runtime: string
  webServices: string
  prepared: Prepared[]
}

/** The entrypoint of a Dynamic Worker. Only text comes out of it, so that nothing a script patches takes part. */
export interface Realm {
  /**
   * Gives the function that takes a turn. All its calls are one invocation, with one CPU limit. It answers with what
   * `takeLogs` gives, then a line with the guest's request to `locate` an error (empty if it made none), then the reply.
   */
  open(): (message: string) => Promise<string>
  /** The log entries not yet taken, a line each, and then an empty line. */
  takeLogs(): string
}
