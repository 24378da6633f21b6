import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isNearMiss } from '../src/setup/near-miss.ts'
import { BIN, connect, errand, file, folder, KINDS, odd, reference, runJson, SHOP, STATE } from './fixtures/errand.ts'

const fs = reference('filesystem', folder)
const down = { command: join(folder, 'none') }

test.for<[string, string, boolean]>([
  ['wirteFile', 'write_file', true],
  ['WRITE-FILE', 'writeFile', true],
  ['writeFiles', 'writeFile', true],
  ['wrteFle', 'writeFile', false],
  ['delteIsue', 'deleteIssue', true],
  ['write', 'writeFile', true],
  ['wirte*', 'writeFile', true],
  ['*.delte*', 'pets.deletePet', true],
  ['*delete*', 'bulkDelete', true],
  ['payots', 'payouts.create', true],
  ['delete_issue', 'create_issue', false],
  ['moveFile', 'readFile', false],
  ['*write*', 'addFavorite', false],
  ['*drop*', 'getProp', false],
  ['*remove*', 'moveFile', false],
])('%s is a near miss of %s: %s', ([pattern, name, expected]) => {
  expect(isNearMiss(pattern, name)).toBe(expected)
})

describe.concurrent('a guarding rule that matches no tool', () => {
  test('stops the start if it is a near miss, with its place and the likely tool', async () => {
    const config = file({
      mcpServers: { fs: { ...fs, disabledTools: ['edit_fiel'], autoApprove: ['write_file'] } },
      tools: SHOP,
      deny: ['fs.wirteFile', 'filesystem.move_file', 'mcp__fs__create_directory'],
      approval: { always: ['tools.order.get'] },
    })
    const path = join(folder, 'unguarded.txt')
    const script = `await tools.fs.writeFile({ path: ${JSON.stringify(path)}, content: '' })`
    const { code, stderr } = await errand(['run', '--no-check', '-c', config], script)
    expect([code, existsSync(path)]).toEqual([2, false])
    const found = [...stderr.matchAll(/json:1:\d+: (\S+) "(.*)" matches no tool, but is close to (\S+)\. /g)]
    expect(found.map((match) => match.slice(1))).toEqual([
      ['deny[0]', 'fs.wirteFile', 'fs.writeFile'],
      ['deny[1]', 'filesystem.move_file', 'fs.moveFile'],
      ['deny[2]', 'mcp__fs__create_directory', 'fs.createDirectory'],
      ['approval.always[0]', 'tools.order.get', 'orders.get'],
      ['mcpServers.fs.disabledTools[0]', 'edit_fiel', 'fs.editFile'],
    ])
  })

  test.for([['tools'], ['types'], ['serve', '--no-check', '--http', '0']])('stops errand %s too', async (args) => {
    const { code, stderr } = await errand([...args, '-c', file({ mcpServers: { fs }, deny: ['fs.wirteFile'] })])
    expect([code, stderr]).toEqual([2, expect.stringContaining('close to fs.writeFile')])
  })

  test.for([
    { mcpServers: { fs }, deny: ['fs.rename'] },
    { mcpServers: { fs }, deny: ['*rename*'] },
    { mcpServers: { fs, down }, approval: { always: ['fs.rename'] } },
    { mcpServers: { fs: { ...fs, disabledTools: ['rename'] } } },
  ])('stops the start if it is close to none (%#)', async (config) => {
    const { code, stderr } = await errand(['run', '--no-check', '-c', file(config)], 'return 1')
    expect([code, stderr]).toEqual([2, expect.stringMatching(/rename\*?" matches no tool\. Correct it/)])
  })

  test.for([
    [{ deny: ['late.surf'] }, 'ToolNotFound', 'underscore'],
    [{ deny: ['surf'] }, 'ToolNotFound', 'ToolNotFound'],
    [{ approval: { always: ['late.surf'], openPage: false } }, 'waiting for the user', 'underscore'],
  ])('guards all that it may mean, if that shows after the start (%j)', async ([rules, late, early], context) => {
    const { expect, onTestFinished } = context
    const key = `${context.task.id}.key`
    const mcpServers = { early: odd(), late: odd({ NEEDS_FILE: join(folder, key) }) }
    const args = [BIN, 'serve', '--no-check', '-c', file({ mcpServers, ...rules })]
    const client = await connect(KINDS[0], { command: process.execPath, args, env: STATE, stderr: 'pipe' })
    onTestFinished(() => client.close())
    let log = ''
    client.transport.stderr.on('data', (chunk) => (log += chunk))
    const text = async (server) => (await client.run(`return tools.${server}.get_item()`)).text

    await client.listTools()
    expect(await text('early')).toContain('underscore')
    file('', key)
    await expect.poll(() => log).toMatch(/surf" matches no tool\..* Until then, every tool/)
    expect(await text('late')).toContain(late)
    expect(await text('early')).toContain(early)
  })

  test('lets an honest file start, and takes no other tool away', async () => {
    const deny = ['*.delete*', 'fs.deleteFile?', 'fs.moveFile', 'fs.readFiles?', 'fs2.readFile', 'fs3.readFile']
    const mcpServers = { fs, fs2: down, fs3: { ...fs, disabled: true } }
    const { code, stdout, stderr } = await errand([
      'tools',
      '-c',
      file({ mcpServers, deny, approval: { never: ['fs.chmod'] } }),
    ])
    expect([code, stdout]).toEqual([0, expect.stringContaining('fs.readFile ')])
    expect(stderr.match(/\S+ matches no tool.*/g)).toEqual(['"fs.chmod" matches no tool.'])
  })

  test('guards the likely tool while a server that may have the exact one is down', async () => {
    const config = file({ mcpServers: { down }, tools: SHOP, approval: { always: ['orders.gte'] } })
    const { error, stderr } = await runJson('await tools.orders.get({ id: 1 })', '-c', config)
    expect(error.name).toBe('ApprovalRequired')
    expect(stderr).toMatch(/close to orders\.get\..* needs approval/)
  })

  test('guards the likely tool of a server that joins later, until the exact one appears', async ({
    expect,
    onTestFinished,
  }) => {
    const config = file({
      mcpServers: { late: odd({ NEEDS_FILE: join(folder, 'key') }) },
      deny: ['late.brwose'],
      typecheck: false,
    })
    const client = await connect(KINDS[0], {
      command: process.execPath,
      args: [BIN, 'serve', '-c', config],
      env: STATE,
      stderr: 'pipe',
    })
    onTestFinished(() => client.close())
    let log = ''
    client.transport.stderr.on('data', (chunk) => (log += chunk))
    const text = async (script) => (await client.run(script)).text

    await client.listTools()
    file('', 'key')
    await expect.poll(() => text('return tools.late.get_item()')).toContain('underscore')
    expect(await text('await tools.late.browse()')).toContain('ToolNotFound')
    await expect.poll(() => log).toMatch(/close to late\.browse\..* is denied/)

    await text(`await tools.late.grow({ name: 'brwose' })`)
    await expect.poll(() => text('return tools.late.browse()')).not.toContain('ToolNotFound')
    expect(await text('await tools.late.brwose()')).toContain('ToolNotFound')
  })
})
