"""CSV for scripts, by the same rules as core's `guest/libraries/csv.ts`."""

import csv
from io import StringIO
from json import dumps

from errand.values import decode, encode

ADVICE = "With header=False each row is a list."


def parse_csv(text, *, delimiter=None, header=True):
    """Every value stays a string, so that `007` and long ids are kept as they are."""
    if not isinstance(text, str):
        raise TypeError("sdk.parseCsv takes text. Decode bytes first.")
    rows = []
    limit = csv.field_size_limit(len(text) + 1)
    try:
        lines = StringIO(text.removeprefix("\ufeff"), newline="")
        for row in filter(None, csv.reader(lines, delimiter="," if delimiter is None else delimiter, strict=True)):
            rows.append(row)
    except csv.Error:
        raise ValueError(f"Row {len(rows) + 1} of the CSV has a quote that is not closed properly.") from None
    finally:
        csv.field_size_limit(limit)
    if not header or not rows:
        return rows

    names = rows[0]
    if delimiter is None and len(names) == 1 and ("\t" in names[0] or ";" in names[0]):
        raise ValueError("The header of the CSV has a tab or a semicolon, and no comma. Give its delimiter.")
    if len(set(names)) < len(names):
        raise ValueError(f"The CSV has two columns of one name. {ADVICE}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(names):
            raise ValueError(f"Row {number} of the CSV has {len(row)} fields, and its header {len(names)}. {ADVICE}")
    return [dict(zip(names, row)) for row in rows[1:]]


def _text(value):
    if type(value) not in (str, int, float, bool, type(None)):
        value = decode(encode(value, "rows", "maxResultChars"))
    if value is None or isinstance(value, str):
        return value or ""
    return dumps(value, ensure_ascii=False, separators=(",", ":"))


def to_csv(rows, *, delimiter=",", header=True):
    """Dicts get a header with every key that any of them has."""
    rows = list(rows)
    if rows and all(isinstance(row, dict) for row in rows):
        names = list(dict.fromkeys(name for row in rows for name in row))
        rows = [names] * bool(header) + [[row.get(name) for name in names] for row in rows]
    elif not all(isinstance(row, (list, tuple)) for row in rows):
        raise TypeError("sdk.toCsv takes a list of dicts, or a list of lists.")
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_text, row) for row in rows)
    return text.getvalue()
