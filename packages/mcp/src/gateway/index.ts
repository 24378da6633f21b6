export { createGateway, type Gateway, type GatewayOptions } from './gateway.ts'
export { type HttpOptions, serveHttp } from './http.ts'
export { type StdioOptions, serveStdio } from './stdio.ts'
