import { readFileSync } from 'node:fs'
import type { Socket } from 'node:net'

const ESTABLISHED = '01'
const known = new WeakMap<Socket, boolean>()

/** Linux lists each TCP socket on a line, of which these fields are of use. */
const FIELD = { from: 1, fromPort: 2, to: 3, toPort: 4, state: 5, user: 11 }

function socketsIn(table: string): string[][] {
  try {
    return readFileSync(`/proc/net/${table}`, 'latin1')
      .split('\n')
      .map((line) => line.trim().split(/[\s:]+/))
  } catch {
    return []
  }
}

function findOut({ localAddress, localPort, remoteAddress, remotePort }: Socket): boolean {
  if (localAddress !== remoteAddress) return false
  const hex = (port = 0): string => port.toString(16).toUpperCase().padStart(4, '0')
  const farEnds = [...socketsIn('tcp'), ...socketsIn('tcp6')]
    .filter((line) => line[FIELD.from] === line[FIELD.to])
    .filter((line) => line[FIELD.fromPort] === hex(remotePort) && line[FIELD.toPort] === hex(localPort))
  // A socket that has been closed is listed as root's.
  const isOwn = (line: string[]): boolean =>
    line[FIELD.state] === ESTABLISHED && line[FIELD.user] === `${process.getuid?.()}`
  return farEnds.length > 0 && farEnds.every(isOwn)
}

/** Whether the far end of a loopback connection is known to be a process of this user's. Only Linux tells. */
export function isOwnUser(socket: Socket): boolean {
  if (!known.has(socket)) known.set(socket, findOut(socket))
  return known.get(socket) as boolean
}
