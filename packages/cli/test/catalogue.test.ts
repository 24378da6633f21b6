import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { errand, file, folder, reference, SHOP } from './fixtures/errand.ts'

const config = file({ mcpServers: { 'my-files': reference('filesystem', folder), memory: reference('memory') } })

/** The lines of a script on which the real compiler finds fault, given the declarations. */
function faultyLines(declarations, script) {
  const source = file(`async function main() {${script}\n}`, declarations.replace('.d.', '.script.'))
  const project = file({ compilerOptions: { strict: true, noEmit: true, types: [] }, files: [declarations, source] })
  const tsc = join(import.meta.dirname, '../../../node_modules/typescript/bin/tsc')
  const { stdout } = spawnSync(process.execPath, [tsc, '-p', project, '--pretty', 'false'], { encoding: 'utf8' })
  return stdout.match(/^\S.*/gm)?.map((line) => Number(/\.script\.ts\((\d+)/.exec(line)?.[1]) || line)
}

describe.concurrent('errand tools', () => {
  test('lists each tool', async () => {
    expect((await errand(['tools', '-t', SHOP])).stdout).toBe(
      'orders.get     Finds an order.\norders.refund  Gives the money back. [needs approval]\nfail           Throws.\nwait           Waits.\n',
    )
  })

  test('searches, best first', async () => {
    const { stdout } = await errand(['tools', 'move', 'file', '-c', config])
    expect(stdout.split('\n')[1]).toContain('tools["my-files"].moveFile(')
    const found = JSON.parse((await errand(['tools', 'money', '--json', '-t', SHOP])).stdout)
    expect(found).toEqual([{ name: 'orders.refund', description: expect.any(String), signature: expect.any(String) }])
  })
})

describe.concurrent('errand types', () => {
  test('declares the tools of real servers', async () => {
    expect(await errand(['types', '-c', config, '--out', join(folder, 'real.d.ts')])).toMatchObject({
      code: 0,
      stderr: '',
    })
    const script = `
      const { content } = await tools['my-files'].readTextFile({ path: strings.path }); text(content.trim())
      store('names', (await tools.memory.readGraph()).entities.map(({ name }) => name.length))
      await tools['my-files'].readTextFile({ path: 1 })
      await tools.memory.readGrap()`
    expect(faultyLines('real.d.ts', script)).toEqual([4, 5])
  })

  test('takes nothing from a schema but types', async () => {
    const outside = file({ const: 'from another file' })
    const named = (type) => ({ $ref: '#/$defs/Item', $defs: { Item: { title: 'Item', type } } })
    const properties = {
      a: { $ref: outside },
      b: { type: 'string', tsType: 'Pasted', description: 'ends */ early' },
      c: { enum: ['x'], tsEnumNames: ['Pasted'] },
      tsType: { type: 'number' },
      self: { $ref: '#' },
    }
    const schemas = {
      odd: { type: 'object', properties },
      'cart-add': named('string'),
      'cart.add': named('number'),
      delete: { $ref: '#/nowhere' },
    }
    const entries = Object.entries(schemas).map(
      ([name, schema]) => `"${name}": { description: "*/ x", inputSchema: ${JSON.stringify(schema)}, execute() {} }`,
    )
    const { stdout } = await errand(['types', '-t', file(`export default { ${entries} }`, 'odd.mjs')])
    expect(readFileSync(file(stdout, 'odd.d.ts'), 'utf8')).not.toMatch(/Pasted|another file/)
    const script = `
      await tools.odd({ a: [], b: '', c: 'x', tsType: 1, self: { self: {} } })
      await tools['cart-add'](''); await tools.cart.add(1); await tools.delete({})
      await tools.odd({ self: { tsType: '' } })
      await tools.cart.add('')`
    expect(faultyLines('odd.d.ts', script)).toEqual([4, 5])
  })
})

test('a reference that leads nowhere degrades its own field alone', async () => {
  const properties = { a: { $ref: '#/$defs/a~1b' }, b: { $ref: '#/nowhere' }, c: { $ref: '#anchor' } }
  const inputSchema = { type: 'object', properties, $defs: { 'a/b': { enum: ['kept'] } } }
  const module = `export default { odd: { inputSchema: ${JSON.stringify(inputSchema)}, execute() {} } }`
  const { stdout, stderr } = await errand(['types', '-t', file(module, 'dangling.mjs')])
  expect(stderr).toBe('')
  for (const text of ['"kept"', 'b?: unknown', 'c?: unknown']) expect(stdout).toContain(text)
})
