import { createCodeMode } from '@errand/core'
import { describe, expect, test } from 'vitest'
import { object, resultOf } from '../schemas/calling.ts'
import { driver } from '../setup.ts'

const string = { type: 'string' }
const VERBS = ['list', 'create', 'update', 'delete', 'archive']
const NOUNS = ['Invoice', 'Customer', 'Shipment', 'Ticket', 'Coupon', 'Warehouse', 'Payout', 'Webhook']

/** 2,000 tools, which count how many of their schemas have been converted. */
function catalogue() {
  const converted = new Set<string>()
  const list = Array.from({ length: 2000 }, (_, index) => {
    const [verb, noun, service] = [VERBS[index % 5], NOUNS[index % 8], `service${Math.floor(index / 40)}`]
    const name = `${service}.${verb}${noun}`
    const input = () => converted.add(name) && object({ id: string })
    const inputSchema = {
      '~standard': { version: 1, vendor: 'own', validate: (value) => ({ value }), jsonSchema: { input } },
    }
    return { name, description: `Will ${verb} one ${noun} of the account.`, inputSchema, execute: () => name }
  })
  return { converted, list, map: Object.fromEntries(list.map((tool) => [tool.name, tool])) }
}

const python = {
  ...driver,
  language: 'python',
  dialect: {
    guide: 'Write Python.',
    declare: (_, callName, { brief }) => `async def ${callName}(${brief ? '…' : 'id'})`,
  },
}

describe('a small catalogue', () => {
  const listOrders = { description: 'Orders.', outputSchema: { type: 'array' }, execute: () => [1, 2, 3, 4] }
  const wipe = { description: 'Wipes.', needsApproval: true, execute() {} }

  test('is declared in the style that it was given in, the same each time', () => {
    const prompt = (options) => createCodeMode({ driver, ...options }).systemPrompt
    expect(prompt({ tools: { listOrders } })).toContain('/** Orders. */\ntools.listOrders(): Promise<unknown[]>')
    expect(prompt({ tools: [{ name: 'orders', ...listOrders }] })).toContain('\nexternal_orders(')
    expect(prompt({ tools: { 'a-b': wipe }, namespace: 'api' })).toContain('(Needs approval.) */\napi["a-b"](')
    expect(prompt({ tools: { listOrders, wipe } })).toBe(
      prompt({ tools: { listOrders: { ...listOrders }, wipe: { ...wipe } } }),
    )
  })

  test('has the rules, and an example that runs and changes nothing', async () => {
    const tools = { wipe, listOrders }
    const { systemPrompt } = createCodeMode({ driver, tools })
    for (const rule of ['compact answer', 'not undone', 'directly', 'retry_of']) expect(systemPrompt).toContain(rule)
    expect(await resultOf(tools, systemPrompt.split('Example:\n')[1] as string)).toEqual({ count: 4, first: [1, 2, 3] })
    expect(createCodeMode({ driver, tools: { wipe } }).systemPrompt).not.toContain('Example')
  })

  test('is declared in each language', async () => {
    const { systemPrompt, describeTool } = createCodeMode({ driver: [driver, python], tools: { listOrders } })
    expect(systemPrompt).toMatch(/Write TypeScript.*tools\.listOrders\(\).*Write Python.*async def tools\.listOrders/s)
    expect(await describeTool.execute({ query: 'orders', language: 'python' })).toBe(
      '# Orders.\nasync def tools.listOrders(…)',
    )
  })

  test('gives way to an outline past prompt.maxTokens', () => {
    const create = (prompt) => createCodeMode({ driver, tools: { listOrders, wipe }, prompt })
    expect(create({ maxTokens: 0 }).systemPrompt).toContain('tools.*: listOrders, wipe')
    expect(() => create({ maxTokens: Number.NaN })).toThrow('prompt.maxTokens')
    expect(() => create({ maxToken: 1 })).toThrow('Did you mean prompt.maxTokens?')
  })
})

describe('2,000 tools', () => {
  test.for(['map', 'list'])('as a %s take under 1,000 tokens, with no schema converted', (form) => {
    const made = catalogue()
    const { systemPrompt, tool, describeTool } = createCodeMode({ driver: [driver, python], tools: made[form] })
    const offered = JSON.stringify([tool, describeTool].map((each) => [each.description, each.jsonSchema]))
    expect((systemPrompt + offered).length / 4).toBeLessThan(1000)
    expect(systemPrompt).toMatch(/sdk\.search.*service/s)
    expect(made.converted.size).toBe(0)
  })

  test('keep a pinned one in the prompt', () => {
    const { map, converted } = catalogue()
    const tools = { ...map, me: { tool: { inputSchema: object({ why: string }), execute() {} }, pinned: true } }
    expect(createCodeMode({ driver, tools }).systemPrompt).toContain('tools.me(input: { why: string })')
    expect(converted.size).toBe(0)
  })

  test('are found by one search, which converts only what it shows', async () => {
    const { map, converted } = catalogue()
    const source = `const [best] = await sdk.search('archiving the coupons in service17' + ' zebra'.repeat(1e5))
      return [best, await sdk.call(best.name, { id: '1' })]`
    expect(await resultOf(map, source)).toEqual([
      {
        name: 'service17.archiveCoupon',
        description: 'Will archive one Coupon of the account.',
        signature: 'tools.service17.archiveCoupon(input: { id: string }): Promise<unknown>',
      },
      { success: true, content: 'service17.archiveCoupon' },
    ])
    expect(converted.size).toBeLessThanOrEqual(8)
  })

  test('can be listed and described', async () => {
    const source = `return [(await sdk.list()).length, (await sdk.list('tools.service3.*')).length,
      await sdk.describe('service0.listInvoice'), await sdk.describe('service0.listInvoce').catch((e) => e.message)]`
    expect(await resultOf(catalogue().map, source)).toEqual([
      2000,
      40,
      expect.stringContaining('account. */\ntools.service0.listInvoice(input'),
      expect.stringContaining('Did you mean tools.service0.listInvoice'),
    ])
  })

  test('are outlined and searched by describe_sdk', async () => {
    const { execute } = createCodeMode({ driver, tools: catalogue().map }).describeTool
    expect(await execute({})).toContain('tools.service49.*')
    expect(await execute({ query: 'service4 delete payout' })).toMatch(/^.*\ntools\.service4\.deletePayout\(/)
    expect(await execute({ query: 'xylophone' })).toMatch(/^No tool matches/)
  })
})

test('a tool that does just what was asked comes before those that say the words more often', async () => {
  const tool = (description) => ({ description, execute() {} })
  const tools = {
    reactions: {
      createForIssue: tool('Create reaction for an issue\nCreate a reaction to an issue, on the issue page.'),
    },
    issues: {
      create: tool('Create an issue\nAny user with pull access to a repository can do this, unless it is archived.'),
    },
  }
  expect(await resultOf(tools, 'return (await sdk.search("create an issue"))[0].name')).toBe('issues.create')
})

test("a run's search finds its own skills, and neither another's nor a disabled tool", async () => {
  const { run } = createCodeMode({
    driver,
    tools: { a: { execute() {} }, report: { tool: { execute() {} }, enabled: false } },
    getSkillBindings: ({ context }) => ({ [`skill_${context}`]: { description: 'A report.', source: 'return 1' } }),
  })
  const found = (context) => run('return (await sdk.search("report")).map(({ name }) => name)', { context })
  expect(await Promise.all([found('mine'), found('yours')])).toMatchObject([
    { result: ['skill_mine'] },
    { result: ['skill_yours'] },
  ])
})

describe('a huge type', () => {
  const fields = Array.from({ length: 3000 }, (_, index) => [`field${index}`, string])
  const links = Array.from({ length: 900 }, (_, index) => [
    `Link${index}`,
    object({ next: { $ref: `#/$defs/Link${(index + 1) % 900}` }, [`own${index}`]: string }),
  ])
  const tools = {
    wide: {
      inputSchema: { type: 'object', properties: Object.fromEntries(fields), required: ['field2999'] },
      execute() {},
    },
    deep: { outputSchema: { $ref: '#/$defs/Link0', $defs: Object.fromEntries(links) }, execute() {} },
  }

  test.for([
    ['wide', 'field1500'],
    ['deep', 'next'],
  ])('is shortened, says so, and can be opened: %s', async ([name, hidden]) => {
    const { systemPrompt, describeTool } = createCodeMode({ driver, tools: { [name]: tools[name] } })
    for (const text of [
      systemPrompt,
      await describeTool.execute({ name }),
      await describeTool.execute({ query: name }),
    ]) {
      expect(text.length).toBeLessThan(20_000)
      const [, address, type] = /Shortened.*?sdk\.describe\("(\w+#(\w+))"\)/.exec(text) ?? []
      const opened = await resultOf(tools, `return sdk.describe('${address}')`)
      expect(opened).toMatch(RegExp(`^type ${type} = .*${hidden}`))
      expect(await describeTool.execute({ name: type })).toBe(opened)
    }
  })

  test('that is nullable keeps its fields in sight', async () => {
    const outputSchema = { ...tools.wide.inputSchema, nullable: true }
    const described = await resultOf({ f: { outputSchema, execute() {} } }, 'return sdk.describe("f")')
    expect(described).toMatch(/field0\?: string.* more \*\/ } \| null/)
  })

  test('keeps its required fields in sight', async () => {
    expect(await resultOf(tools, 'return (await sdk.search("wide"))[0].signature')).toContain('{ field2999: string;')
  })
})
