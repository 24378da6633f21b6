import { ApiError, ApiOutage, ToolError } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { afterAll, describe, expect, test } from 'vitest'
import { approveAll, driver, setUp } from '../setup.ts'

const python = createPythonIsolateDriver()
afterAll(() => python.dispose())

const [s, n] = [{ type: 'string' }, { type: 'integer' }]
const ROWS = Array.from({ length: 7 }, (_, at) => ({ id: `r${at}` }))
const from = (at, size = 3) => ROWS.slice(+at, +at + size)
const next = (at) => (+at + 3 < ROWS.length ? `${+at + 3}` : undefined)
const after = (id) => ROWS.findIndex((row) => row.id === id) + 1
const response = (data, links = {}, headers = {}) => ({ status: 200, headers, links, data })
const withResponse = { type: 'boolean' }
const history = (connection) => ({ data: { repository: { ref: { target: { history: connection } } } } })
const connection = ({ cursor = 0 }) =>
  history({ nodes: from(cursor), pageInfo: { hasNextPage: !!next(cursor), endCursor: next(cursor) } })
const LONG_TEXT = 'id,name\n'.repeat(3000)

/** Its parameters, how it answers, and what else the tool or the script's input has. */
const WHOLE = {
  'a cursor that is left out at the end': [
    { cursor: s },
    ({ cursor = 0 }) => ({ rows: from(cursor), nextCursor: next(cursor) }),
  ],
  'a cursor beside its echo': [
    { cursor: s },
    ({ cursor = '0' }) => ({ cursor, rows: from(cursor), next_cursor: next(cursor) ?? null }),
  ],
  'a nested cursor that ends empty': [
    { cursor: s },
    ({ cursor = 0 }) => ({ ok: true, members: from(cursor), response_metadata: { next_cursor: next(cursor) ?? '' } }),
  ],
  'a connection': [
    { after: s },
    ({ after = 0 }) => ({
      data: { repo: { nodes: from(after), pageInfo: { hasNextPage: !!next(after), endCursor: `${+after + 3}` } } },
    }),
  ],
  'a token, and pages with no list': [
    { pageToken: s },
    ({ pageToken }) =>
      pageToken === undefined
        ? { nextPageToken: '0' }
        : pageToken === 'end'
          ? { kind: 'list' }
          : { files: from(pageToken), nextPageToken: next(pageToken) ?? 'end' },
  ],
  'a token in the body': [
    { body: { type: 'object', properties: { NextToken: s, q: s } } },
    ({ body: { NextToken = 0, q } }) => ({ Items: q && from(NextToken), NextToken: next(NextToken) }),
    { input: { body: { q: 'x' } } },
  ],
  'a token within next': [
    { after: s },
    ({ after = 0 }) => ({ results: from(after), ...(next(after) && { paging: { next: { after: next(after) } } }) }),
  ],
  'a cursor with no schema': [undefined, ({ cursor = 0 }) => ({ rows: from(cursor), nextCursor: next(cursor) })],
  starting_after: [
    { starting_after: s },
    ({ starting_after: id }) => ({ object: 'list', data: from(after(id)), has_more: !!next(after(id)) }),
  ],
  'starting_after with no flag': [{ starting_after: s }, ({ starting_after: id }) => from(after(id))],
  'pages from 1': [{ page: n }, ({ page = 1 }) => from((page - 1) * 3)],
  'pages from 0': [{ page: n }, ({ page = 0 }) => from(page * 3)],
  'pages smaller than was asked': [
    { page: { ...n, default: 1 }, per_page: n },
    ({ page = 1 }) => from((page - 1) * 3),
    { input: { per_page: 100 } },
  ],
  'a short page in the middle': [
    { page: { ...n, minimum: 1 } },
    ({ page = 1 }) => [from(0), from(3, 1), from(4)][page - 1] ?? [],
  ],
  'a count of pages': [
    { page: n },
    ({ page = 1 }) => (page > 3 ? null : { items: from((page - 1) * 3), page, total_pages: 3 }),
  ],
  'a next page number': [
    { page: n },
    ({ page = 1 }) => ({ items: from((page - 1) * 3), nextPage: page < 3 ? page + 1 : null }),
  ],
  'an offset and a total': [
    { startAt: n },
    ({ startAt = 0 }) => (startAt > 6 ? null : { issues: from(startAt), total: 7 }),
  ],
  "an offset and the page's own total": [
    { offset: n },
    ({ offset = 0 }) => ({ items: from(offset), total: from(offset).length }),
  ],
  'an address in the body': [
    { offset: n },
    ({ offset = 0 }) => ({
      count: 7,
      results: from(offset),
      next: next(offset) ? `https://a.test/x?offset=${next(offset)}` : null,
    }),
  ],
  'a Link header': [
    { since: n, withResponse },
    ({ since = 0 }) =>
      response(from(since), next(since) ? { next: `https://a.test/x?since=${next(since)}&other=1` } : {}),
  ],
  'a raw Link header': [
    { p: n },
    ({ p = 0 }) => ({
      body: from(p),
      headers: {
        Link: `<https://a.test/x?p=0>; rel="first"${next(p) ? `, <https://a.test/x?p=${next(p)}>; rel="next"` : ''}`,
      },
    }),
  ],
  'one page of a tool with cursors': [{ cursor: s }, () => ({ rows: ROWS })],
  'one page, and a cursor that is an offset': [{ cursor: s }, ({ cursor = 0 }) => ({ rows: from(cursor, 9) })],
  "one page, and a cursor that is the last item's id": [
    { cursor: s },
    ({ cursor }) => ({ rows: from(after(cursor), 9) }),
  ],
  'one page, and a cursor that the tool refuses': [
    { cursor: s },
    ({ cursor }) => (cursor ? Promise.reject(new ToolError('Invalid cursor')) : { rows: ROWS }),
  ],
  'one page, and a cursor that an answer refuses': [
    { cursor: s },
    ({ cursor }) => (cursor ? { ok: false, error: 'invalid_cursor' } : { rows: ROWS }),
  ],
  'one page, and a cursor that a text refuses': [
    { cursor: s },
    ({ cursor }) => (cursor ? 'Error: invalid cursor' : { rows: ROWS }),
  ],
  'one page with a token for later changes': [
    { pageToken: s },
    () => ({ summary: 'Work', items: ROWS, nextSyncToken: 'a' }),
  ],
  'a cursor that outlasts its stream': [
    { cursor: s },
    ({ cursor = 0 }) => ({ rows: from(cursor), after_cursor: `${+cursor + 3}`, end_of_stream: !next(cursor) }),
  ],
  'a page size named count': [
    { page: n, count: n },
    ({ page = 1 }) => ({ files: from((page - 1) * 9, 9), paging: { count: 9, total: 7 } }),
  ],
  'one page, and a cursor that the API refuses': [
    { cursor: s },
    ({ cursor }) => (cursor ? Promise.reject(new ApiError('Bad cursor.', { status: 400 })) : { rows: ROWS }),
  ],
  'one page of a tool with tokens': [{ pageToken: s }, () => ({ rows: ROWS })],
  'one page, and a cursor that pages give': [
    { cursor: { ...s, description: 'The nextCursor of the previous response.' } },
    () => ({ rows: ROWS }),
  ],
  'one page, and a cursor that a Link header gives': [
    { after: { ...s, description: 'A cursor, as given in the Link header.' }, withResponse },
    () => response(ROWS),
  ],
  'one page, and a cursor that the output declares': [
    { cursor: s },
    () => ({ rows: ROWS }),
    { outputSchema: { type: 'object', properties: { rows: { type: 'array' }, nextCursor: s } } },
  ],
  'one page, and a cursor that a rule names': [{ cursor: s }, () => ({ rows: ROWS }), { rule: { next: 'nextCursor' } }],
  'one page with room to spare': [{ cursor: s, limit: { ...n, default: 50 } }, () => ({ rows: ROWS })],
  'pages from 0 that give the next number as page': [
    { page: n },
    ({ page = 0 }) => ({ rows: from(page * 3), page: page + 1 }),
  ],
  'pages that were not counted': [{ page: n }, ({ page = 1 }) => ({ rows: from((page - 1) * 3), totalPages: 0 })],
  "a pageCount that counts a page's items": [
    { page: n },
    ({ page = 1 }) => ({ rows: from((page - 1) * 2, 2), pageCount: from((page - 1) * 2, 2).length }),
  ],
  'page numbers beside a date named start_at': [
    { start_at: s, page: n },
    ({ page = 1, start_at }) => (start_at ? [] : from((page - 1) * 3)),
  ],
  'an offset alone': [{ offset: n, limit: n }, ({ offset = 0 }) => from(offset), { input: { limit: 100 } }],
  'an offset from 1 that the page repeats': [
    { startIndex: n },
    ({ startIndex = 1 }) => ({ Resources: from(startIndex - 1), startIndex }),
  ],
  'a flag about something else': [
    { cursor: s },
    ({ cursor = 0 }) => ({ rows: from(cursor), done: true, truncated: false, nextCursor: next(cursor) }),
  ],
  'a token named continue': [
    { continue: s },
    ({ continue: at = 0 }) => ({ apiVersion: 'v1', metadata: { continue: next(at) }, items: from(at) }),
  ],
  'an id within next, beside a page number': [
    { starting_after: s },
    ({ starting_after: at = 0 }) => ({
      data: from(at),
      pages: { next: next(at) && { page: 2, starting_after: next(at) } },
    }),
  ],
  'an offset within next_page': [
    { offset: s },
    ({ offset = 'x0' }) => ({
      data: from(offset.slice(1)),
      next_page: next(offset.slice(1)) ? { offset: `x${next(offset.slice(1))}` } : null,
    }),
  ],
  'a next cursor that ends at 0': [
    { cursor: n },
    ({ cursor = 0 }) => ({ ids: from(cursor), next_cursor: +next(cursor) || 0 }),
  ],
  'a token in a header': [
    { page_token: s, withResponse },
    ({ page_token: at = 0 }) => response(from(at), {}, { 'x-page-token': next(at) ?? '' }),
  ],
  'a link that says that it leads to nothing': [
    { cursor: s, withResponse },
    ({ cursor = 0 }) =>
      response(
        from(cursor),
        { next: `/x?cursor=${+cursor + 3}` },
        { link: `</x>; rel="next"; results="${!!next(cursor)}"` },
      ),
  ],
  'a page that gives the next offset as offset': [
    { offset: s },
    ({ offset = 0 }) => ({ rows: from(offset), offset: next(offset) }),
  ],
  'a page that gives the next number as page': [
    { page: n },
    ({ page = 1 }) => ({ rows: from((page - 1) * 3), page: page + 1 }),
  ],
  'page numbers beside a filter named after': [
    { after: s, page: n },
    ({ page = 1, after }) => ({ rows: after ? [] : from((page - 1) * 3), has_more: !after && page < 3 }),
  ],
  'a next number beside a filter named after': [
    { after: s, page: n },
    ({ page = 1, after }) => ({ rows: after ? [] : from((page - 1) * 3), next: !after && page < 3 ? page + 1 : null }),
  ],
  'a total of the pages so far': [
    { page: n },
    ({ page = 1 }) => ({ items: from((page - 1) * 3), total: Math.min(page * 3, 7) }),
  ],
  'an empty page among those counted': [
    { page: { ...n, default: 1 } },
    ({ page = 1 }) => ({ items: [from(0), [], from(3, 4)][page - 1], total_pages: 3 }),
  ],
  ...Object.fromEntries(
    [{ hasMore: false }, { isLast: true }, { next: null }, { pageCount: 1 }].map((teams) => [
      `${JSON.stringify(teams)} about something else`,
      [{ page: n }, ({ page = 1 }) => ({ rows: from((page - 1) * 3), owner: { teams } })],
    ]),
  ),
  "a facet's own flag": [
    { cursor: s },
    ({ cursor = 0 }) => ({ rows: from(cursor), nextCursor: next(cursor), facets: { hasMore: false } }),
  ],
  'a total of something else, which the pages reach': [
    { offset: n },
    ({ offset = 0 }) => ({ items: from(offset), total: 6 }),
  ],
  'a total that a page with room to spare bears out': [
    { limit: { ...n, maximum: 100 } },
    () => ({ items: ROWS, total: 7 }),
    { input: { limit: 50 } },
  ],
  'a total of something else, which a short page reaches': [
    { offset: n },
    ({ offset = 0 }) => ({ items: from(offset, offset === 3 ? 1 : 3), total: 4 }),
  ],
  'a total, and the last page again past the end': [
    { page: { ...n, default: 1 } },
    ({ page = 1 }) => ({ items: from((Math.min(page, 3) - 1) * 3), total: 7 }),
  ],
  'the id of what the items belong to': [
    undefined,
    () => ROWS,
    { inputSchema: { type: 'object', properties: { herd_id: s }, required: ['herd_id'] }, input: { herd_id: 'a' } },
  ],
  'parameters that cannot page': [
    { project: s, query: s, sort_by: s, colour: { enum: ['red'] }, archived: { type: 'boolean' } },
    () => ROWS,
    { input: { project: 'a' } },
  ],
  'a page number with no schema': [undefined, ({ page }) => from((page - 1) * 3), { input: { page: 1 } }],
  'a result beside messages': [{}, () => ({ result: ROWS, messages: [], errors: [], success: true })],
  'numbers that count no more than it gave': [
    {},
    () => ({ rows: ROWS, numFound: 7, totalAmount: 900, took: 12, nextStart: null }),
  ],
  'a last page that repeats its token': [
    { ContinuationToken: s },
    ({ ContinuationToken: at = 0 }) => ({
      Name: 'b',
      Contents: from(at),
      IsTruncated: !!next(at),
      ContinuationToken: at || undefined,
      NextContinuationToken: next(at),
    }),
  ],
  'no paging': [{ state: s }, () => ROWS],
  'a rule of its own': [
    { resume: s },
    ({ resume = 0 }) => ({ a: [1], b: from(resume), at: { mark: next(resume) } }),
    { paging: { items: 'b', next: 'at.mark', cursor: 'resume' } },
  ],
  "a rule of the script's": [{ sheet: n }, ({ sheet = 1 }) => from((sheet - 1) * 3), { rule: { page: 'sheet' } }],
}

const UNSURE = {
  'more, with no way to it': [{ cursor: s }, () => ({ rows: from(0), hasMore: true }), 'nor leads'],
  'a limit alone': [{ limit: n }, () => from(0), 'nor leads'],
  'a full page with no cursor': [{ cursor: s, limit: { ...n, default: 3 } }, () => ({ rows: from(0) }), 'nor leads'],
  'cursors in the items': [{ cursor: s }, () => ({ edges: [{ node: 1, cursor: 'a' }] }), 'items have cursors'],
  'a number that may be a cursor': [{ cursor: n }, () => ({ rows: from(0), pos: 3 }), 'nor leads'],
  'a bare list with a cursor': [{ cursor: s }, () => from(0), 'nor leads'],
  'a cursor of an unknown name': [{ resume: s }, () => ({ rows: from(0), mark: 'abc' }), 'nor leads'],
  'a link that the tool cannot follow': [
    { withResponse },
    () => response(from(0), { next: 'https://a.test/x?at=3' }),
    'nor leads',
  ],
  'a cursor that stands still': [{ cursor: s }, () => ({ rows: from(0), nextCursor: 'a' }), 'nor leads'],
  'cursors in a ring': [
    { cursor: s },
    ({ cursor = 0 }) => ({ rows: from(cursor), nextCursor: `${(+cursor + 1) % 5}` }),
    'loop',
  ],
  'an ignored page number': [{ page: n }, () => from(0), 'same page twice'],
  'fewer than the total': [
    { page: n },
    ({ page = 1 }) => ({ total_count: 9000, items: from((page - 1) * 3) }),
    '9000 items',
  ],
  'incomplete results': [{ page: n }, () => ({ incomplete_results: true, items: [] }), 'incomplete_results'],
  'an error in place of a page': [
    { cursor: s },
    ({ cursor }) => (cursor ? { message: 'Slow down' } : { rows: from(0), nextCursor: 'a' }),
    'no list',
  ],
  'pages that it cannot ask for': [{}, () => ({ rows: from(0), totalPages: 3 }), 'totalPages suggests more'],
  'a parameter that may page': [{ start: n }, () => from(0), 'nor leads'],
  'the last of several pages': [{}, () => ({ nodes: from(6), hasNextPage: false, hasPreviousPage: true }), 'before'],
  ...Object.fromEntries(
    [
      { next_id: 4 },
      { resumeAt: 3 },
      { hasMoreItems: true },
      { has_more: 1 },
      { exceededTransferLimit: true },
      { numFound: 7 },
      { total: { value: 7 } },
      { offset: 0, limit: 3 },
      { links: [{ rel: 'next', href: '/x?o=3' }] },
    ].map((sign) => [JSON.stringify(sign), [{}, () => ({ rows: from(0), ...sign }), 'suggests more']]),
  ),
  ...Object.fromEntries(
    [
      { 'x-ms-continuation': 'a' },
      { 'x-acme-next-cursor': 'a' },
      { 'cb-after': '9' },
      { 'x-pagination-page-count': '3' },
    ].map((headers) => [
      JSON.stringify(headers),
      [{ cursor: s, withResponse }, () => response(from(0), {}, headers), 'suggests more'],
    ]),
  ),
  ...Object.fromEntries(
    [{ before: s }, { last_id: s }, { hitsPerPage: n }, { maxRecords: n }, { filter: { properties: { page: n } } }].map(
      (fields) => [JSON.stringify(fields), [fields, () => from(0), 'nor leads']],
    ),
  ),
  ...Object.fromEntries(
    [
      { from: s },
      { anchor: s },
      { oldest: s },
      { sheet: n },
      { body: { type: 'object', properties: { seek: s } } },
    ].map((fields) => [
      `a parameter of unknown use: ${JSON.stringify(fields)}`,
      [fields, () => ({ rows: from(0) }), 'may ask for more'],
    ]),
  ),
  ...Object.fromEntries(
    [{ limit: n }, { limit: { ...n, default: 3 } }, { from: s }, { last_id: s }].map((fields) => [
      `a total that may be the page's own: ${JSON.stringify(fields)}`,
      [fields, () => ({ rows: from(0), total: 3 }), ''],
    ]),
  ),
  'a place to start from': [{ from: s }, () => from(0), 'from may ask for more', { input: { from: 'r0' } }],
  ...Object.fromEntries(
    [{ sheet: n, ptr: s }, { q: s }, undefined].flatMap((fields) =>
      [{ sheet: 1 }, { ptr: 'r0' }].map((input) => [
        `${JSON.stringify(input)} of unknown use, given to ${JSON.stringify(fields)}`,
        [fields, () => from(0), 'may ask for more', { input: fields?.ptr ? { sheet: 1, ptr: 'r0' } : input }],
      ]),
    ),
  ),
  ...Object.fromEntries(
    [{ limit: n }, { limit: { ...n, maximum: 50 }, from: s }, { limit: { ...n, maximum: 50 }, last_id: s }].map(
      (fields) => [
        `a short page's own total: ${JSON.stringify(fields)}`,
        [fields, () => ({ rows: from(0), total: 3 }), '', { input: { limit: 50 } }],
      ],
    ),
  ),
  'a total beside a greater one': [{}, () => ({ rows: from(0), total: 3, numFound: 7 }), 'numFound suggests more'],
  'a range of more': [
    { withResponse },
    () => response(from(0), {}, { 'content-range': '0-2/7' }),
    'total suggests more',
  ],
  'a stream that was cut': [{}, () => ({ rows: from(0), cut: true }), 'fault in cut'],
  'a cursor that is a list': [{ cursor: {} }, () => ({ items: from(0), nextCursor: [3] }), 'is a list'],
  'an empty page with a cursor of an unknown name': [
    { cursor: s },
    () => ({ rows: [], resume: 'a' }),
    'resume suggests more',
  ],
  'an offset that counts from 1': [{ startIndex: n }, ({ startIndex = 1 }) => from(startIndex - 1), 'overlap'],
  'a refusal with an empty list': [
    { page: n },
    ({ page = 1 }) => (page > 1 ? { code: 429, items: [] } : { items: from(0) }),
    'fault in code',
  ],
  'a refusal with no list': [
    { page: n },
    ({ page = 1 }) => (page > 1 ? { status: 'rate_limited' } : { items: from(0) }),
    'fault in status',
  ],
  'items by their ids': [{}, () => ({ data: { a: { n: 1 } } }), 'no list'],
  'an empty list beside a full one': [{}, () => ({ content: [], issues: ROWS }), 'content, issues'],
  'two lists': [{}, () => ({ files: [], folders: ROWS }), 'files, folders'],
  'a second list that only later pages have': [
    { NextToken: s },
    ({ NextToken }) => (NextToken ? { Prefixes: [], Contents: from(3, 4) } : { Prefixes: from(0), NextToken: 'a' }),
    'Prefixes, Contents',
  ],
  ...Object.fromEntries(
    ['cursor', 'marker'].map((key) => [
      `a ${key} that is the last item's id`,
      [{ [key]: s, limit: n }, (input) => ({ rows: from(after(input[key])) }), 'id leads to more'],
    ]),
  ),
  "a marker that is the last item's name": [
    { marker: s },
    ({ marker }) => ({ rows: from(after(marker)).map(({ id }) => ({ name: id })) }),
    'leads to more',
  ],
  'a lone page of a tool that may write': [
    { cursor: s },
    () => ({ rows: ROWS }),
    'cursor may take',
    { readOnly: false },
  ],
  ...Object.fromEntries(
    [new ApiOutage('It is away.'), new ApiError('Slow down.', { status: 429 }), new TypeError('fetch failed')].map(
      (error) => [
        `a lone page, and then ${error}`,
        [{ cursor: s }, ({ cursor }) => (cursor ? Promise.reject(error) : { rows: from(0) }), 'looked for more failed'],
      ],
    ),
  ),
  'an offset that counts pages of items with no id': [
    { offset: n },
    ({ offset = 0 }) => from(offset * 3).map(({ id }) => ({ name: id })),
    'offset does not',
  ],
  "a cursor that is the last item's id, and is repeated": [
    { cursor: s },
    ({ cursor = null }) => ({ cursor, rows: from(after(cursor)) }),
    'id leads to more',
  ],
  "an after that is the last item's id": [
    { after: s, withResponse },
    (input) => response(from(after(input.after))),
    'id leads to more',
  ],
  'an id that must be given, and is a position': [
    undefined,
    ({ lastSeenId }) => from(after(lastSeenId)),
    'lastSeenId may ask',
    {
      inputSchema: { type: 'object', properties: { lastSeenId: s }, required: ['lastSeenId'] },
      input: { lastSeenId: '' },
    },
  ],
  'a position within a filter': [{ filter: { properties: { since_id: s } } }, () => from(0), 'nor leads'],
  'an after_id that asks for newer items': [
    { after_id: s },
    ({ after_id: id }) => (id ? ROWS.slice(0, after(id) - 1) : from(0)),
    'overlap',
  ],
  'pages that run backwards': [
    { starting_after: s, ending_before: s },
    ({ starting_after: id }) => ({ data: id ? [] : from(3), has_more: !id }),
    'nor leads',
    { input: { ending_before: 'r6' } },
  ],
  'an offset that counts pages': [{ offset: n }, ({ offset = 0 }) => from(offset * 3), 'offset does not'],
  'an offset that the server caps': [
    { offset: n },
    ({ offset = 0 }) => (offset > 3 ? [] : from(offset)),
    'offset does not',
  ],
  'first pages that may be one or two': [
    { page: n },
    ({ page = 0 }) => [[0, 1, 0], [0, 2, 0], [3]][page] ?? [],
    'same page',
  ],
  'a pageInfo too deep to read': [{ cursor: s }, connection, 'pageInfo'],
  'a rule too deep to read': [
    { cursor: s },
    connection,
    'pageInfo',
    { rule: { next: 'data.repository.ref.target.history.pageInfo.endCursor' } },
  ],
  'a list too deep to read': [{}, () => history({ commits: { nodes: ROWS } }), 'no list'],
  'a long text': [{}, () => LONG_TEXT, 'no list'],
  'a long text in a field': [{}, () => ({ csv: LONG_TEXT }), 'no list'],
  'a rule that misplaces the cursor': [
    { cursor: s },
    () => ({ rows: from(0), nextCursor: 'a' }),
    'nextCursor suggests more',
    { rule: { next: 'meta.nextCursor' } },
  ],
  'an empty token beside a lead': [
    { pageToken: s },
    () => ({ rows: from(0), pageToken: '', next_id: 4 }),
    'next_id suggests',
  ],
  ...Object.fromEntries(
    [{ page: n }, { offset: n }, { starting_after: s }].flatMap((fields) =>
      [{ hasMoreItems: true }, { nbHits: 7 }, { total: { value: 7 } }, { total: 3, count: 7 }].map((sign) => [
        `an empty page by ${Object.keys(fields)}, with ${JSON.stringify(sign)}`,
        [
          fields,
          (input) => ({ rows: input.page > 1 || input.offset || input.starting_after ? [] : from(0), ...sign }),
          '(suggests more|7 items)',
        ],
      ]),
    ),
  ),
  ...Object.fromEntries(
    [{ offset: '0' }, { offset: '1' }, { after: '2026-01-02' }].map((input) => [
      `fewer than the total, from ${JSON.stringify(input)}`,
      [{ offset: s, after: s }, ({ offset = 0 }) => ({ rows: ROWS.slice(+offset, 3), total: 7 }), '7 items', { input }],
    ]),
  ),
  ...Object.fromEntries(
    [
      { truncated: true },
      { is_limited: true },
      { request_status: { type: 'incomplete', incomplete_reason: 'query_result_limit_reached' } },
      { unreachable: ['europe-west1'] },
      { _shards: { failed: 1 } },
      { has_previous: true },
    ].map((sign) => [
      `a last page with ${JSON.stringify(sign)}`,
      [{ cursor: s }, () => ({ results: from(0), has_more: false, ...sign }), ''],
    ]),
  ),
  ...Object.fromEntries(
    [
      { end_of_stream: false },
      { complete: false },
      { capped: true },
      { status: 'partial' },
      { nextKey: { id: 3 } },
    ].map((sign) => [JSON.stringify(sign), [{}, () => ({ rows: from(0), ...sign }), '']]),
  ),
  'a refusal in words, with an empty list': [
    { page: n },
    ({ page = 1 }) => (page > 1 ? { items: [], message: 'API rate limit exceeded' } : { items: from(0) }),
    'fault in message',
  ],
}

describe.for(['typescript', 'python'])('sdk.all in %s', (language) => {
  function all(properties, execute, { input = {}, rule = {}, ...more }: any = {}) {
    const list = { inputSchema: { type: 'object', properties }, execute, readOnly: true, ...more }
    const { run, resume } = setUp({ driver: [driver, python], tools: { list }, approve: () => 'suspend' })
    const source = `return sdk.all("list", ${JSON.stringify(input)}, ${JSON.stringify(rule)})`
    return Object.assign(run(source, { language }), { resume })
  }

  test.for(Object.entries(WHOLE))('follows %s', async ([, [properties, execute, more]]) => {
    const run = await all(properties, execute, more)
    expect(run.error?.message ?? run.result).toEqual(ROWS)
  })

  test.for(Object.entries(UNSURE))('throws at %s', async ([, [properties, execute, why, more]]) => {
    const { error, result } = await all(properties, execute, more)
    expect(result).toBeUndefined()
    expect(error).toMatchObject({ name: 'ToolError', message: expect.stringMatching(`cannot tell.*${why}`) })
  })

  test.for([
    [1, 2],
    [{ name: 'a' }, { name: 'b' }],
  ])('takes one page of items with no id', async (rows) => {
    expect((await all({ cursor: s }, () => ({ rows }))).result).toEqual(rows)
  })

  test('takes {} for an empty list if the tool declares one', async () => {
    const outputSchema = { type: 'object', properties: { files: { type: 'array' } } }
    expect((await all({ pageToken: s }, () => ({}), { outputSchema })).result).toEqual([])
  })

  test('starts at the offset that the script gives', async () => {
    const execute = ({ offset }) => ({ rows: from(offset), total: 7 })
    expect((await all({ offset: n }, execute, { input: { offset: 2 } })).result).toEqual(ROWS.slice(2))
  })

  test('takes one page of samples', async () => {
    const sample = () => ({ rows: from(0), nextCursor: 'string', total: 99 })
    expect((await all({ cursor: s }, () => {}, { practice: true, sample })).result).toEqual(from(0))
  })

  test("gives a page's own failure", async () => {
    const run = await all({ offset: n }, ({ offset }) => (offset ? Promise.reject(new Error('Down.')) : from(0)))
    expect(run.error).toMatchObject({ line: 1, message: expect.stringContaining('list failed') })
  })

  test('makes each page an ordinary call, which can pause', async () => {
    const [properties, execute] = WHOLE['a cursor that is left out at the end']
    const started = all(properties, execute, { needsApproval: ({ cursor }) => cursor === '3' })
    const paused = await started
    const run = await started.resume(paused.runId, approveAll(paused))
    expect(run.result).toEqual(ROWS)
    expect(run.calls).toHaveLength(3)
  })
})
