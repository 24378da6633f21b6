import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'

export interface Random {
  /** Both ends are included. */
  integer(from: number, to: number): number
  pick<Item>(items: readonly Item[]): Item
}

/** The same seed gives the same numbers on every machine. */
export function seeded(seed: number): Random {
  const generator = mersenne(seed)
  const integer: Random['integer'] = (from, to) => uniformInt(generator, from, to)
  return { integer, pick: <Item>(items: readonly Item[]) => items[integer(0, items.length - 1)] as Item }
}
