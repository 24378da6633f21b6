/** Made by `build/realm-text.ts`. */
declare module 'realm:main' {
  const text: string
  export default text
}

declare module '*/program.json' {
  const program: import('./realm/contract.ts').Program
  export default program
}

declare module 'cloudflare:workers' {
  export class WorkerEntrypoint {}
}

/** A socket of workerd's, which delivers nothing until it is accepted. */
type WorkerSocket = WebSocket & { accept(): void }
declare const WebSocketPair: new () => { 0: WorkerSocket; 1: WorkerSocket }
