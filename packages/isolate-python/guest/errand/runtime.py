"""One script's life, from the host's first message to the line that ends the run."""

import builtins
import random
import sys
from json import loads

from errand import output, state, unfinished, wire
from errand.environment import Strings
from errand.failure import SCRIPT_FILE, describe_raised, describe_uncompiled, describe_unfinished
from errand.gathering import ungathered_error
from errand.script import NOTHING, compile_script, evaluate
from errand.sdk import Sdk
from errand.tools import Tools, globals_named_in
from errand.values import encode

RETURNS = sys.monitoring.events.PY_RETURN
MONITOR = 4


def _begin():
    """Reads the first message, which the worker prefixes with the source, and gives that source."""
    (_, source_json, _), (_, start_json, names_and_strings), *rest = wire.read_lines()
    state.tool_names, strings = names_and_strings.split("\t")
    source, start = loads(source_json), loads(start_json)
    state.limits = start["limits"]
    state.is_early = "runtime" not in start
    if state.is_early:
        # The script may have looked for one of these before it existed, and on replay must go the same way.
        del Sdk.all, Sdk.parseCsv, Sdk.parse_csv, Sdk.toCsv, Sdk.to_csv
    state.namespace = start["namespace"]
    wire.take(rest)
    random.seed()

    given = {**globals_named_in(source), **{name: Tools(name) for name in start["globals"]}}
    vars(builtins).update(given, strings=Strings(loads(strings)))
    setattr(builtins, state.namespace, Tools())
    # Models import these, though they need not. A module of the library keeps its name.
    for name in {"tools", "sdk", state.namespace} - sys.stdlib_module_names:
        sys.modules[name] = getattr(builtins, name)
    return source


def _watch_returns(code):
    """Gives a list that will hold where the code returned, for an error in its result to point to."""
    returns = []
    sys.monitoring.use_tool_id(MONITOR, "errand")
    sys.monitoring.register_callback(MONITOR, RETURNS, lambda code, offset, _: returns.append((code, offset)))
    sys.monitoring.set_local_events(MONITOR, code, RETURNS)
    return returns


def _evaluate(code):
    """Puts back any built-in that the script replaced, since its outcome has yet to be written."""
    shared = vars(builtins)
    originals = dict(shared)
    try:
        return evaluate(code, vars(sys.modules["__main__"]))
    finally:
        shared.update(originals)


def _last_line(source):
    try:
        code = compile_script(source, SCRIPT_FILE)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return describe_uncompiled(error, source)
    returns = _watch_returns(code)
    try:
        result = _evaluate(code)
        payload = "" if result is NOTHING else encode(result, "result", "maxResultChars")
    except BaseException as error:
        if not (isinstance(error, SystemExit) and error.code in (None, 0)):
            return describe_raised(error, source, *returns[-1:])
        payload = ""
    if state.is_early:
        return "return\t" + payload
    if dropped := ungathered_error() or unfinished.dropped_error():
        return describe_raised(dropped, source)
    if left := unfinished.find(source):
        return describe_unfinished(*left)
    return "return\t" + payload


def run():
    last_line = _last_line(_begin())
    output.finish()
    wire.end_turn(last_line)
