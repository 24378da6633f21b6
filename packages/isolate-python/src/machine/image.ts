import { readFileSync, writeFileSync } from 'node:fs'
import { type Memory, PAGE } from './memory.ts'

/** The memory of an interpreter that has started and done its imports. Pages of zeros are left out. */
export interface Image {
  size: number
  /** The address of each page of `data`. */
  pages: number[]
  data: Buffer
}

const ZEROS = Buffer.alloc(PAGE)

export function takeImage(memory: Memory): Image {
  const all = Array.from({ length: memory.size / PAGE }, (_, index) => index * PAGE)
  const pages = all.filter((address) => !memory.bytes(address, PAGE).equals(ZEROS))
  return { size: memory.size, pages, data: Buffer.concat(pages.map((address) => memory.bytes(address, PAGE))) }
}

/** Makes every byte of the memory what it was. Pages that are zero already are only read, so they stay unmapped. */
export function restoreImage(memory: Memory, { size, pages, data }: Image): void {
  memory.growTo(size)
  const bytes = memory.bytes()
  for (let address = 0, index = 0; address < bytes.length; address += PAGE) {
    if (address === pages[index]) data.copy(bytes, address, index * PAGE, ++index * PAGE)
    else if (ZEROS.compare(bytes, address, address + PAGE) !== 0) bytes.fill(0, address, address + PAGE)
  }
}

export function writeImage(folder: URL, { data, ...layout }: Image): void {
  writeFileSync(new URL('image.bin', folder), data)
  writeFileSync(new URL('image.json', folder), JSON.stringify(layout))
}

export const readImage = (folder: URL): Image => ({
  ...JSON.parse(readFileSync(new URL('image.json', folder), 'utf8')),
  data: readFileSync(new URL('image.bin', folder)),
})
