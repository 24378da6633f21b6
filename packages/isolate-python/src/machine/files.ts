/** The guest's whole file system: the standard library to read, and three descriptors on which to talk. */
import type { Memory } from './memory.ts'
import type { World } from './world.ts'

const LIBRARY_PATH = '/lib/python314.zip'

/** `guest/errand/wire.py` has the same numbers. */
const [TURNS, LOGS, CLOCK] = [3, 4, 5]
const FIRST_FILE = 6
const MAX_FILES = 64
const MAX_DIAGNOSTIC_CHARS = 2000

export const ERRNO = { BADF: 8, INVAL: 28, MFILE: 33, NOENT: 44, NOSYS: 52, NOTTY: 59, ROFS: 69, SPIPE: 70 }
const MODE = { device: 0o20666, readOnlyFile: 0o100444 }
const WRITE_FLAGS = 3
const STAT_BYTES = 96

export function fileCalls(memory: Memory, world: () => World, library: Buffer) {
  function describe(out: number, mode: number, size: number): 0 {
    memory.bytes(out, STAT_BYTES).fill(0)
    memory.writeInts(out + 4, mode, 1)
    return memory.writeInts(out + 24, size, 0, 4096)
  }

  const stat = (path: number, out: number): number =>
    memory.holds(path, LIBRARY_PATH) ? describe(out, MODE.readOnlyFile, library.length) : -ERRNO.NOENT

  /** A read or write may be short, so it takes only the first buffer that has room. */
  function firstBuffer(vectors: number, count: number): Buffer {
    for (let at = vectors; at < vectors + 8 * count; at += 8) {
      if (memory.readInt(at + 4)) return memory.bytes(memory.readInt(at), memory.readInt(at + 4))
    }
    return Buffer.alloc(0)
  }

  return {
    __syscall_stat64: stat,
    __syscall_lstat64: stat,
    __syscall_newfstatat: (_folder: number, path: number, out: number): number => stat(path, out),
    __syscall_fstat64(fd: number, out: number): number {
      if (fd < FIRST_FILE) return describe(out, MODE.device, 0)
      return world().files.has(fd) ? describe(out, MODE.readOnlyFile, library.length) : -ERRNO.BADF
    },
    __syscall_getcwd: (out: number): number => memory.writeString(out, '/'),
    __syscall_readlinkat: (): number => -ERRNO.INVAL,
    __syscall_ioctl: (): number => -ERRNO.NOTTY,
    __syscall_fcntl64: (): number => 0,
    _try_fcntl64: (): number => 0,

    __syscall_openat(_folder: number, path: number, flags: number): number {
      if (flags & WRITE_FLAGS) return -ERRNO.ROFS
      if (!memory.holds(path, LIBRARY_PATH)) return -ERRNO.NOENT
      const { files } = world()
      if (files.size >= MAX_FILES) return -ERRNO.MFILE
      let fd = FIRST_FILE
      while (files.has(fd)) fd++
      files.set(fd, 0)
      return fd
    },

    fd_close: (fd: number): number => (world().files.delete(fd) ? 0 : ERRNO.BADF),

    /** Everything is of type 4, a regular file, so that nothing is taken for a terminal. */
    fd_fdstat_get: (_fd: number, out: number): number => memory.writeInts(out, 4),

    fd_seek(fd: number, offset: bigint, whence: number, out: number): number {
      const { files } = world()
      if (!files.has(fd)) return ERRNO.SPIPE
      const position = Number(offset) + ([0, files.get(fd), library.length][whence] as number)
      if (!(position >= 0)) return ERRNO.INVAL
      files.set(fd, position)
      return memory.writeLong(out, BigInt(position))
    },

    fd_read(fd: number, vectors: number, count: number, out: number): number {
      const here = world()
      const position = here.files.get(fd)
      if (fd === 0) return memory.writeInts(out, 0)
      if (fd !== TURNS && position === undefined) return ERRNO.BADF
      const read = (position === undefined ? here.unread : library.subarray(position)).copy(firstBuffer(vectors, count))
      if (position === undefined) here.unread = here.unread.subarray(read)
      else here.files.set(fd, position + read)
      return memory.writeInts(out, read)
    },

    fd_write(fd: number, vectors: number, count: number, out: number): number {
      const here = world()
      const bytes = firstBuffer(vectors, count)
      const text = bytes.toString()
      if (fd === TURNS) here.unread = Buffer.from(here.channels.turn(text))
      else if (fd === LOGS) here.channels.log(text)
      else if (fd === CLOCK) here.advanceTo(Number(text))
      else if (fd === 1 || fd === 2) here.diagnostics = (here.diagnostics + text).slice(-MAX_DIAGNOSTIC_CHARS)
      else return ERRNO.BADF
      return memory.writeInts(out, bytes.length)
    },
  }
}
