/** A mistake that the user can mend. It is printed without a stack. */
export class UsageError extends Error {}

/** A model cannot be used for a reason that says nothing of its ability, such as a missing key. */
export class Unavailable extends Error {}
