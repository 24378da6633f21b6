import { createCodeMode, type IsolateDriver } from '@errand/core'
import type { ToolSet } from 'ai'
import { reportTools } from '../work/catalogue.ts'
import { type Credit, openShop, type ShopTool } from '../work/shop.ts'
import type { Task } from '../work/task.ts'
import type { Mode } from './record.ts'

/** What a model is given for one run, and what it did to the shop. */
export interface Offer {
  system?: string
  tools: ToolSet
  /** The name of each shop tool that has run, in order. */
  shopCalls: string[]
  credits: Credit[]
}

/** Both modes get the same tools. Code mode adds the library's prompt as it is, and direct calls add nothing. */
export function offerFor(task: Task, mode: Mode, driver: IsolateDriver): Offer {
  const { tools: shopTools, credits } = openShop()
  const shopCalls: string[] = []
  const counted = (name: string, tool: ShopTool): ShopTool => ({
    ...tool,
    execute(input) {
      shopCalls.push(name)
      return tool.execute(input)
    },
  })
  const tools = Object.fromEntries(
    Object.entries({ ...shopTools, ...(task.catalogue && reportTools) }).map(([name, tool]) => [
      name,
      counted(name, tool),
    ]),
  )
  if (mode === 'direct') return { tools: tools as ToolSet, shopCalls, credits }

  const { tool, describeTool, systemPrompt } = createCodeMode({ driver, tools, sessionId: () => task.id })
  // The prompt names describe_sdk only when the catalogue is too large to declare in it.
  const searches = systemPrompt.includes(describeTool.name)
  return {
    system: systemPrompt,
    tools: { [tool.name]: tool, ...(searches && { [describeTool.name]: describeTool }) },
    shopCalls,
    credits,
  }
}
