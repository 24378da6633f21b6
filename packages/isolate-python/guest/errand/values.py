"""The value rule, for Python's types. A payload is JSON, then perhaps the paths of its bytes and of its tables."""

from binascii import a2b_base64, b2a_base64
from collections import UserString
from collections.abc import Awaitable, Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from json import JSONEncoder, loads
from pathlib import PurePath
from re import Pattern
from types import ModuleType
from uuid import UUID

from errand import state
from errand.errors import SerializationError, ending_with, over_limit

MAX_DEPTH = 500
MAX_SAFE_INTEGER = 2**53 - 1
NOT_FINITE = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
# CPython compares integers up to this size much faster than larger ones.
SMALL = 2**30 - 1
DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)

to_json = JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def _scalar(value):
    """The JSON value that stands for one with no parts, or the value itself if it is not of that kind."""
    if isinstance(value, Enum):
        return _scalar(value.value)
    if isinstance(value, int):
        # By way of Decimal, since str() refuses an integer of thousands of digits.
        return value if abs(value) <= MAX_SAFE_INTEGER else str(Decimal(value))
    if isinstance(value, float):
        return NOT_FINITE.get(float.__repr__(value), value)
    if isinstance(value, (date, time)):
        written = value.isoformat()
        return written.removesuffix("+00:00") + "Z" if written.endswith("+00:00") else written
    if isinstance(value, timedelta):
        seconds = Decimal(abs(value) // timedelta.resolution).scaleb(-6).normalize()
        return f"{'-' if value.days < 0 else ''}PT{seconds:f}S"
    if isinstance(value, Decimal):
        return f"{value:f}" if value.is_finite() and abs(value.adjusted()) < 100 else str(value)
    if isinstance(value, (Fraction, UUID, PurePath, UserString)):
        return str(value)
    return value.pattern if isinstance(value, Pattern) else value


def _is_json(value):
    return value is None or isinstance(value, (str, int, float))


def _in_order(members):
    try:
        return sorted(members)
    except TypeError:
        return members


class _Walk:
    """Copies a value as plain data. A lenient walk describes what cannot cross, where a strict one raises."""

    def __init__(self, root, lenient):
        self.root = root
        self.lenient = lenient
        self.path = []
        self.ancestors = set()
        self.byte_paths = []

    def refuse(self, what, advice):
        if self.lenient:
            return f"[{what}]"
        steps = "".join(f"[{key}]" if type(key) is int else f".{key}" for key in self.path[:20])
        error = SerializationError(f"{self.root}{steps} cannot be sent as data ({what}). {advice}")
        raise ending_with("SERIALIZATION_ERROR", error)

    def plain(self, value):
        kind = type(value)
        if kind is not dict and kind is not list:
            value = _scalar(value)
            if _is_json(value):
                return value
        if len(self.path) > MAX_DEPTH:
            return self.refuse(f"over {MAX_DEPTH} levels deep", "Flatten it.")
        identity = id(value)
        if identity in self.ancestors:
            return self.refuse("circular", "It contains itself: break the cycle.")
        self.ancestors.add(identity)
        copy = self.mapping(value) if kind is dict else self.items(value) if kind is list else self.instance(value)
        self.ancestors.remove(identity)
        return copy

    def fill(self, copy, entries):
        """Replaces each part of a fresh copy that JSON would not write faithfully."""
        for key, item in entries:
            kind = type(item)
            if kind is str or (kind is int and -SMALL <= item <= SMALL) or kind is bool or item is None:
                continue
            if kind is float and item - item == 0:
                continue
            self.path.append(key)
            copy[key] = self.plain(item)
            self.path.pop()
        return copy

    def items(self, items):
        copy = list(items)
        return self.fill(copy, enumerate(copy))

    def mapping(self, mapping):
        for key in mapping:
            if type(key) is not str:
                return self.renamed(mapping)
        copy = dict(mapping) if type(mapping) is dict else {key: mapping[key] for key in mapping}
        return self.fill(copy, copy.items())

    def renamed(self, mapping):
        advice = "Use strings as keys, or send list(d.items())."
        copy = {}
        for key in mapping:
            simple = _scalar(key)
            if not _is_json(simple):
                return self.refuse(f"a dict with a {type(key).__name__} for a key", advice)
            name = str.__str__(simple) if isinstance(simple, str) else to_json(simple)
            if name in copy:
                return self.refuse(f"a dict with two keys that both become {to_json(name)}", advice)
            copy[name] = mapping[key]
        return self.fill(copy, copy.items())

    def instance(self, value):
        if isinstance(value, (bytes, bytearray, memoryview)):
            if self.lenient:
                return f"[{len(value)} bytes]"
            self.byte_paths.append(list(self.path))
            return b2a_base64(bytes(value), newline=False).decode()
        if callable(value) or isinstance(value, ModuleType):
            return self.refuse("function" if callable(value) else "module", "Call it, or leave it out.")
        if isinstance(value, Mapping):
            return self.mapping(value)
        if isinstance(value, (set, frozenset)):
            return self.items(_in_order(value))
        if isinstance(value, BaseException):
            return {"name": type(value).__name__, "message": str(value)}
        if isinstance(value, Awaitable):
            return self.refuse("coroutine", "Add await, or make it a plain def: tool calls block.")
        if isinstance(value, Iterator):
            return self.refuse("iterator", "Make it a list: list(it).")
        if is_dataclass(value):
            return self.mapping({field.name: getattr(value, field.name) for field in fields(value)})
        if isinstance(value, Collection):
            return self.items(value)
        public = {name: item for name, item in getattr(value, "__dict__", {}).items() if not name.startswith("_")}
        return self.mapping(public) if public else self.refuse(type(value).__name__, "Copy out the data.")


def encode(value, root, limit):
    """The payload of a value, within the named limit. `root` is what an error calls it, such as `result`."""
    walk = _Walk(root, lenient=False)
    payload = to_json(walk.plain(value))
    if walk.byte_paths:
        payload += "\t" + to_json(walk.byte_paths)
    if len(payload) > state.limits[limit]:
        raise over_limit(f"The {root}, of {len(payload)} characters,", limit)
    return payload


def show(value):
    """JSON for people to read."""
    return to_json(_Walk("", lenient=True).plain(value))


def _read_integer(digits):
    """Past 2**53 the host's number is a float, however it is written, and must go back as a number."""
    number = int(digits)
    return number if abs(number) <= MAX_SAFE_INTEGER else float(digits)


def _cells(column):
    if isinstance(column, list):
        return column
    codes = a2b_base64(column["codes"])
    if len(column["values"]) > 256:
        codes = [low | high << 8 for low, high in zip(codes, codes[column["length"] :])]
    return map(column["values"].__getitem__, codes)


def _from_table(table):
    keys, columns = table
    return [dict(zip(keys, row)) for row in zip(*map(_cells, columns))]


def _restore(holder, paths, change):
    for path in loads(paths) if paths else ():
        parent, key = holder, 0
        for step in path:
            parent, key = parent[key], step
        parent[key] = change(parent[key])


def decode(payload):
    json, byte_paths, table_paths, *_ = *payload.split("\t"), "", ""
    has_long_number = b"0" * 16 in json.encode().translate(DIGITS_TO_ZERO)
    holder = [loads(json or "null", parse_int=_read_integer if has_long_number else None)]
    _restore(holder, table_paths, _from_table)
    _restore(holder, byte_paths, a2b_base64)
    return holder[0]
