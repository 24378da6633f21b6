"""The errors that a script can catch, and how the run ends if it does not."""

from errand import state

NAMES = (
    "ToolError",
    "ValidationError",
    "ToolNotFound",
    "ApiError",
    "ApiOutage",
    "ApprovalDeclined",
    "ApprovalRequired",
    "CallLimitReached",
)


class CallError(Exception):
    """Has the `name` and `message` that a JavaScript error has."""

    @property
    def name(self):
        return type(self).__name__

    @property
    def message(self):
        return str(self)


class SerializationError(TypeError):
    """A value that the value rule cannot carry. The message names its path."""


CLASSES = {name: type(name, (CallError,), {"__module__": "builtins"}) for name in NAMES}


class _Ending:
    """A code that the runtime gave. A script that raises the same class has no such mark."""

    def __init__(self, code):
        self.code = code


def ending_with(code, error):
    error.__ending__ = _Ending(code)
    return error


def code_of(error):
    ending = vars(error).get("__ending__")
    return ending.code if type(ending) is _Ending else "SCRIPT_ERROR"


def call_error(name, message, details=None):
    error = CLASSES[name](message)
    vars(error).update(details or {})
    return ending_with("LIMIT_EXCEEDED", error) if name == "CallLimitReached" else error


def over_limit(what, name):
    """The error for a limit that the guest checks, to spare the host the work of refusing."""
    error = ValueError(f"{what} is over the limit (limits.{name} is {state.limits[name]}).")
    return ending_with("LIMIT_EXCEEDED", error)
