import { base64With } from './base64.ts'

/** For code that has the platform's own `atob` and `btoa`, as a guest has not. They are taken now, before a guest's hide them. */
export const { toBase64, fromBase64 } = base64With(atob, btoa)
