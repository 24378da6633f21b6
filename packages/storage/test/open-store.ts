import { postgresStore, sqliteStore } from '@errand/storage'

/** Opens a file, or with `pg`'s settings, a database. */
export async function openStore(place) {
  if (typeof place === 'string') return sqliteStore(place)
  const pool = new (await import('pg')).Pool(place)
  return { ...postgresStore(pool), close: () => pool.end() }
}
