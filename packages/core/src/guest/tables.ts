import { stringify } from '../protocol/primordials.ts'
import { fromTable, type Table } from '../protocol/tables.ts'

const compile = Function

/** Builds a table's rows with an object literal, which is several times faster than setting each key. */
export function buildRows(table: Table): unknown[] {
  let columns = ''
  let fields = ''
  for (let at = 0; at < table[0].length; at++) {
    columns += `c${at}=columns[${at}],`
    fields += `${stringify(table[0][at])}:c${at}[i],`
  }
  const body = `const ${columns}rows=[];for(let i=0,n=c0.length;i<n;i++)rows[i]={${fields}};return rows`
  try {
    return compile('columns', body)(table[1])
  } catch {
    // A Dynamic Worker compiles nothing once it has started.
    return fromTable(table)
  }
}
