"""Reading a line from the player, whatever arrives."""

import sys
from contextlib import suppress

# Twice the longest seed, at four bytes a character.
MAX_LINE = 2048
TROUBLE = 2  # the exit status when a command cannot do its job
INTERRUPTED = 130  # the exit status after Ctrl-C


class Quit(Exception):
    """The player left, by a word or by the end of input."""


class BadLine(ValueError):
    """A line that is dropped whole. The message says why."""


def read_line(prompt: str) -> str:
    """Read as bytes, since a text stream that cannot decode one line loses those after it."""
    print(prompt, end="", flush=True)
    try:
        line = rest = sys.stdin.buffer.readline(MAX_LINE + 1)
        while len(rest) > MAX_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_LINE + 1)
    except OSError:  # The terminal was closed.
        raise Quit from None
    if not (line and sys.stdin.isatty() and sys.stdout.isatty()):
        with suppress(OSError):
            print(flush=True)  # in place of the echo of Enter
    if not line:
        raise Quit
    if len(line) > MAX_LINE:
        raise BadLine(f"That line is longer than {MAX_LINE:,} bytes. Try again.")
    try:
        return line.decode(sys.stdin.encoding).removeprefix("\ufeff").rstrip("\r\n")
    except UnicodeDecodeError:
        raise BadLine(f"That line is not {sys.stdin.encoding} text. Try again.") from None
