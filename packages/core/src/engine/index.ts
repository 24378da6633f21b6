/** What runs beside an engine, in a driver's worker or child process, where the deadline can kill it. */
export { type SandboxSettings, SandboxStopped } from '../driver/seam.ts'
export { type GuestEngine, type GuestStep, SCRIPT_FILE } from '../protocol/engine.ts'
export { RUNTIME_VERSION } from '../protocol/messages.ts'
export { type CompiledScript, compileScript } from '../script/compile.ts'
export { compileInline } from './compile-inline.ts'
export { type EngineSandbox, type LaneEngine, serveLane } from './serve-lane.ts'
export { createServices, guestLibraries, guestRuntime, guestWebServices } from './services.ts'
