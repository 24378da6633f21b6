import manifest from '../package.json' with { type: 'json' }

/** How Errand introduces itself, to clients and to servers. */
export const IMPLEMENTATION = { name: 'errand', version: manifest.version }
