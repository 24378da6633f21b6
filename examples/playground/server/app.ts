import { fileURLToPath } from 'node:url'
import type { CodeMode } from '@errand/core'
import type { HttpBindings } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { type Context, Hono, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { HTTPException } from 'hono/http-exception'
import { secureHeaders } from 'hono/secure-headers'
import { streamSSE } from 'hono/streaming'
import { z } from 'zod'
import { Recording } from './recording.ts'

type Env = { Bindings: HttpBindings }

const MAX_KEPT_RUNS = 100
const MAX_BODY_BYTES = 4_000_000

const Script = z.object({ source: z.string(), intent: z.string().optional() })
const Decisions = z.object({ decisions: z.record(z.string(), z.boolean()) })

/** Any site that the user visits can send requests to loopback, or point a name of its own there. */
const ownPageOnly: MiddlewareHandler<Env> = async (c, next) => {
  const { host, origin } = c.req.header()
  const isLoopback = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(host ?? '')
  if (isLoopback && (origin === undefined || origin === `http://${host}`)) return next()
  return c.text('The playground answers only its own page, at 127.0.0.1 or localhost.', 403)
}

async function read<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { data, error } = schema.safeParse(await c.req.json().catch(() => undefined))
  if (error) throw new HTTPException(400, { message: `The body is not the JSON expected.\n${z.prettifyError(error)}` })
  return data
}

export function createApp(codeMode: CodeMode): Hono<Env> {
  const recordings = new Map<string, Recording>()
  function find(id: string): Recording {
    const recording = recordings.get(id)
    if (!recording) throw new HTTPException(404, { message: 'That run is no longer kept. Run the script again.' })
    return recording
  }

  return new Hono<Env>()
    .use(ownPageOnly)
    .use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"], imgSrc: ['data:'] } }))
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES }))
    .post('/runs', async (c) => {
      const { source, intent } = await read(c, Script)
      const id = crypto.randomUUID()
      recordings.set(id, new Recording(codeMode, source, intent))
      for (const old of [...recordings.keys()].slice(0, -MAX_KEPT_RUNS)) recordings.delete(old)
      return c.text(id, 201)
    })
    .post('/runs/:id/decisions', async (c) => {
      const refusal = await find(c.req.param('id')).decide((await read(c, Decisions)).decisions)
      return refusal ? c.text(refusal, 409) : c.body(null, 204)
    })
    .get('/runs/:id/events', (c) => {
      const recording = find(c.req.param('id'))
      const from = Number(c.req.header('Last-Event-ID')) || 0
      return streamSSE(c, async (stream) => {
        for await (const { batch, next } of recording.follow(from, c.req.raw.signal)) {
          await stream.writeSSE({ id: `${next}`, data: JSON.stringify(batch) })
        }
      })
    })
    .use(serveStatic({ root: fileURLToPath(new URL('../dist', import.meta.url)) }))
}
