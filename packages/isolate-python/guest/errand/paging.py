"""The guest's half of `sdk.all`. Core's `protocol/paging.ts` says how the work is shared."""

from itertools import islice
from json import dumps

from errand import names
from errand.errors import CallError
from errand.tools import ask, call

DEPTH = 6
MAX_KEYS = 200
MAX_CHARS = 16_000
MARK_CHARS = 1000


def _mark(items):
    ends = repr([*items[:1], *items[-1:]])
    return f"{len(ends)}{ends[:MARK_CHARS]}{ends[-MARK_CHARS:]}"


def _sketch(value, depth=DEPTH):
    if isinstance(value, str):
        return {} if len(value) > MAX_CHARS else value
    if value is None or isinstance(value, (int, float)):
        return value
    if isinstance(value, (list, tuple)):
        ids = [item.get("id") if isinstance(item, dict) else None for item in [*value[-1:], *value[:1]]]
        keys = [next(iter(item.values()), None) if isinstance(item, dict) else item for item in value[-1:]]
        return [len(value), _mark(value), *({} if isinstance(each, list) else _sketch(each, 0) for each in ids + keys)]
    if depth <= 0 or not isinstance(value, dict):
        return {}
    return {str(key): _sketch(inner, depth - 1) for key, inner in islice(value.items(), MAX_KEYS)}


def _merged(base, change):
    if not isinstance(base, dict) or not isinstance(change, dict):
        return change
    return base | {key: _merged(base.get(key), value) for key, value in change.items()}


def every_item(name, given, rule):
    opening = {"name": names.resolve(name), "input": _sketch(given), "rule": rule}
    items = []
    answer = ask("page", dumps(opening))
    while "change" in answer:
        question = opening | {"progress": answer["progress"]}
        try:
            page = call(name, [_merged(given, answer["change"])], {})
            question["page"] = _sketch(page)
        except CallError as error:
            if not answer.get("mayFail"):
                raise
            status = vars(error).get("status")
            question["failure"] = {"name": error.name, "message": _sketch(error.message), "status": status}
        answer = ask("page", dumps(question))
        if "items" in answer:
            for key in answer["items"]:
                page = page[key]
            items += page
    return items
