/** Starts CPython once, at build time, so that no script has to wait for that. The same sources give the same bytes. */
import { readdirSync, readFileSync } from 'node:fs'
import { writeImage } from '../src/machine/image.ts'
import { Machine, readBuild } from '../src/machine/machine.ts'
import { World } from '../src/machine/world.ts'

const read = (path: string): string => readFileSync(new URL(`../guest/${path}`, import.meta.url), 'utf8')

const files = readdirSync(new URL('../guest/errand', import.meta.url)).filter((file) => file.endsWith('.py'))
const sources = Object.fromEntries(files.sort().map((file) => [`errand.${file.slice(0, -3)}`, read(`errand/${file}`)]))

const world = new World(
  { turn: () => '', log: console.error },
  { input: JSON.stringify(sources), seed: 0, maxBytes: 2 ** 28 },
)
writeImage(new URL('../dist/', import.meta.url), new Machine(readBuild()).boot(world, read('boot.py')))
