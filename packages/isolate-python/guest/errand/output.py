"""What a script prints and shows. It leaves by the log channel at once, so that it survives a kill."""

import re
from binascii import b2a_base64
from collections import deque
from io import TextIOBase

from errand import state, wire
from errand.errors import over_limit
from errand.values import show, to_json

LINE_OVERHEAD = 64
# Once the log is full, this many of the latest lines are held, and sent when the script ends.
TAIL_LINES = 50
TAIL_LINE_CHARS = 1000
MAX_UNFINISHED_CHARS = 1 << 20

DATA_URL = re.compile(r"data:(image/[\w.+-]+);base64,")
BASE64 = re.compile(r"[A-Za-z0-9+/=]+")
IMAGE_TYPE = re.compile(r"image/[\w.+-]{1,50}", re.ASCII)
IMAGE_TYPE_BY_BASE64 = {"iVBORw0KGg": "image/png", "/9j/": "image/jpeg", "R0lGOD": "image/gif", "UklGR": "image/webp"}

_tail = deque(maxlen=TAIL_LINES)
_overflowed = 0


def _clip(line, chars):
    if len(line) <= chars:
        return line
    half = chars // 2
    return f"{line[:half]}… [{len(line) - chars} characters cut] …{line[len(line) - half :]}"


def _print(kind, line):
    global _overflowed
    limit = state.limits["maxLogChars"]
    state.printed_chars += len(line)
    if state.log_chars < limit:
        kept = _clip(line, limit)
        state.log_chars += len(kept) + LINE_OVERHEAD
        return wire.log(kind, to_json(kept))
    if not _overflowed:
        wire.log("warn", to_json(f"[The log is full (limits.maxLogChars is {limit}).]"))
    _overflowed += 1
    _tail.append((kind, _clip(line, TAIL_LINE_CHARS)))


class Stream(TextIOBase):
    """Makes one log entry of all that is written up to a closing line break, as a call of `print` does."""

    encoding = "utf-8"

    def __init__(self, kind):
        self._kind = kind
        self._parts = []
        self._chars = 0

    def writable(self):
        return True

    def reconfigure(self, **settings):
        """Scripts ask for UTF-8 or for line buffering, and have both."""

    def write(self, part):
        if not isinstance(part, str):
            raise TypeError(f"write() argument must be str, not {type(part).__name__}")
        self._parts.append(part)
        self._chars += len(part)
        if part.endswith("\n") or self._chars > MAX_UNFINISHED_CHARS:
            self.flush()
        return len(part)

    def flush(self):
        line = "".join(self._parts)
        self._parts.clear()
        self._chars = 0
        if line:
            _print(self._kind, line.removesuffix("\n"))


stdout = Stream("log")
stderr = Stream("error")


def finish():
    stdout.flush()
    stderr.flush()
    if _overflowed > TAIL_LINES:
        wire.log("warn", to_json(f"[{_overflowed - TAIL_LINES} lines cut]"))
    for kind, line in _tail:
        wire.log(kind, to_json(line))


def text(value):
    """Shows a string as it is, and any other value as JSON."""
    stdout.flush()
    _print("text", value if isinstance(value, str) else show(value))


def image(value):
    """Shows bytes, base64, a data URL, or a dict with one of those as its `data`."""
    data, mime_type = (value.get("data"), value.get("mimeType")) if isinstance(value, dict) else (value, None)
    if isinstance(data, (bytes, bytearray, memoryview)):
        data = b2a_base64(data).decode()
    data = "".join(data.split()) if isinstance(data, str) else ""
    if url := DATA_URL.match(data):
        data, mime_type = data[url.end() :], mime_type or url[1]
    mime_type = mime_type or next((kind for start, kind in IMAGE_TYPE_BY_BASE64.items() if data.startswith(start)), "")
    if not (BASE64.fullmatch(data) and IMAGE_TYPE.fullmatch(mime_type)):
        raise TypeError('image() takes {"data", "mimeType"}, a data URL, or the bytes of a PNG, JPEG, GIF or WebP.')

    chars = state.image_chars + len(data) + LINE_OVERHEAD
    if chars > state.limits["maxImageChars"]:
        raise over_limit("The size of all images", "maxImageChars")
    state.image_chars = chars
    wire.log("image", to_json({"data": data, "mimeType": mime_type}))
