/**
 * What a remote host and the shipped Worker say over a WebSocket, which carries one sandbox. The host sends the settings
 * as JSON, and then each turn's message. The Worker sends frames: a kind, a space, and text.
 */
export type FrameKind = 'log' | 'reply' | 'stopped'

/** The Worker holds a guest runtime of its own, which must be the one that the host's core speaks to. */
export const VERSION_HEADER = 'Errand-Runtime'

/** The WebSocket close code for a message that is too large. */
export const TOO_LARGE = 1009
