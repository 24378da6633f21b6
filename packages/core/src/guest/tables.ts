import { isArray, stringify } from '../protocol/primordials.ts'
import { type Column, fromTable, type Table } from '../protocol/tables.ts'
import { fromBase64 } from './base64.ts'

const compile = Function

/** Builds a table's rows with an object literal, which is several times faster than setting each key. */
export function buildRows(table: Table): unknown[] {
  const { 0: keys, 1: columns } = table
  const { length } = columns[0] as Column
  let names = ''
  let fields = ''
  for (let at = 0; at < keys.length; at++) {
    const column = columns[at] as Column
    if (isArray(column)) {
      names += `v${at}=columns[${at}],`
      fields += `${stringify(keys[at])}:v${at}[i],`
    } else {
      names += `v${at}=columns[${at}].values,c${at}=fromBase64(columns[${at}].codes),`
      fields += `${stringify(keys[at])}:v${at}[c${at}[i]${column.values.length > 256 ? `|c${at}[i+${length}]<<8` : ''}],`
    }
  }
  const body = `const ${names}rows=[];for(let i=0;i<${length};i++)rows[i]={${fields}};return rows`
  try {
    return compile('columns', 'fromBase64', body)(columns, fromBase64)
  } catch {
    // A Dynamic Worker compiles nothing once it has started.
    return fromTable(table, fromBase64)
  }
}
