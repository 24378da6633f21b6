#!/usr/bin/env node
import module from 'node:module'

// Node 22 and later can keep compiled code between runs, which shortens the start.
module.enableCompileCache?.()
await import('../dist/main.js')
