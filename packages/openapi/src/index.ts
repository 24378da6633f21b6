export type { Credentials, OpenApiOptions, OperationInfo } from './options.ts'
export type { SpecSource } from './spec/load.ts'
export { type OpenApiTools, type OperationTool, openapiTools } from './tools.ts'
