"""Finds the tool that a name means, whatever its case and punctuation: `read_file` for `readFile` or `read-file`."""

import re
from functools import cache
from json import loads

from errand import state

PUNCTUATION = re.compile(r"[^\w.]|_")
GLOBAL_PREFIX = "external_"
GLOBAL_NAME = re.compile(r"\bexternal_\w+(?=\s*[(,])")


@cache
def known():
    return frozenset(loads(state.tool_names))


def _fold(name):
    return PUNCTUATION.sub("", name).lower()


def _fold_global(name):
    return _fold(name).replace(".", "")


@cache
def _index(fold):
    index = {}
    for name in known():
        index.setdefault(fold(name), []).append(name)
    return index


def _only(fold, name):
    found = _index(fold).get(fold(name), ())
    return found[0] if len(found) == 1 else None


def resolve(name):
    """A name that fits no tool, or several, is left as it is: the host knows aliases, and offers the near names."""
    if name in known():
        return name
    root, _, path = name.partition(".")
    if root in ("tools", state.namespace) and path in known():
        return path
    found = _only(_fold, name)
    if not found and root in ("tools", state.namespace):
        found = _only(_fold, path)
    if not found and name.startswith(GLOBAL_PREFIX):
        found = _only(_fold_global, name.removeprefix(GLOBAL_PREFIX))
    return found or name


def members(prefix):
    """The names directly below a namespace, which is given with its closing dot."""
    depth, folded = prefix.count("."), _fold(prefix)
    return sorted({name.split(".")[depth] for name in known() if _fold(name).startswith(folded)})


def is_member(prefix, name):
    return _fold(name) in map(_fold, members(prefix)) or resolve(prefix + name) in known()
