/** Bundled to text, as `guestWebServices`. */
import { serveFrom } from './answer.ts'
import { createWebServices } from './web-services.ts'

export default serveFrom(createWebServices())
