"""The guest's end of the turns. Core's `protocol/messages.ts` gives the format."""

from json import loads
from os import read, write
from time import time

from errand import state
from errand.errors import over_limit

# The descriptors that `src/machine/files.ts` serves.
TURNS, LOGS, CLOCK = 3, 4, 5
CHUNK_BYTES = 64 * 1024

_outbox = []
_answers = {}
_last_id = 0


def _utf8(text):
    # Text is always within JSON, where the escape of a lone surrogate means that surrogate.
    return text.encode("utf-8", "backslashreplace")


def read_lines():
    message = bytearray()
    while chunk := read(TURNS, CHUNK_BYTES):
        message += chunk
    return message.decode().split("\n")


def log(kind, json):
    write(LOGS, _utf8(f"{kind}\t{json}"))


def _advance_clock(ms):
    write(CLOCK, b"%r" % ms)


def take(lines):
    """Notes the time, and all that has settled."""
    for line in lines:
        kind, _, rest = line.partition("\t")
        if kind == "clock":
            state.clock = loads(rest)
            _advance_clock(state.clock[0])
        elif kind:
            request_id, _, answer = rest.partition("\t")
            _answers[int(request_id)] = kind, answer


def send(line):
    """Adds a line to this turn's reply."""
    _outbox.append(line + "\n")


def end_turn(last_line=""):
    """Replies, and blocks until the host's next message. After a last line none comes."""
    reply = _utf8("".join([">", *_outbox, last_line]))
    _outbox.clear()
    write(TURNS, reply)
    take(read_lines())


def exchange(requests):
    """Sends (kind, fields) requests together, and gives each one's (kind, rest) answer once all have come."""
    global _last_id
    if len(requests) > state.limits["maxPendingRequests"]:
        raise over_limit("The number of requests that wait at once", "maxPendingRequests")
    ids = range(_last_id + 1, _last_id + 1 + len(requests))
    _last_id += len(requests)
    for request_id, (kind, fields) in zip(ids, requests):
        send(f"{kind}\t{request_id}\t{fields}")
    answers = []
    for request_id in ids:
        while request_id not in _answers:
            end_turn()
        answers.append(_answers.pop(request_id))
    return answers


def sleep(seconds):
    """`time.sleep`, on the host's timer: it costs no CPU time, and a replay does not wait again."""
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    ms = min(float(seconds) * 1000, 2.0**53)
    due = time() * 1000 + ms
    exchange([("timer", repr(ms))])
    _advance_clock(due)
