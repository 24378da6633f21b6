/**
 * Checks that a file which a package starts as a thread or process is beside its code. A bundler moves the code away from
 * it, and in CommonJS leaves the code no URL at all.
 * @param file `import.meta.url && new URL('./file.js', import.meta.url)`
 */
export function shippedFile(packageName: string, file: URL | '' | undefined, exists: (file: URL) => boolean): URL {
  if (file && file.protocol === 'file:' && exists(file)) return file
  throw new Error(
    `${packageName} was bundled without the files that it loads. Mark ${packageName} as external ` +
      `(esbuild: --external:${packageName}; Vite: ssr.external), and keep it installed beside the bundle.`,
  )
}
