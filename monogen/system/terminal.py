"""Keeps users' text from acting on a terminal."""

import sys

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_SHOWN = {code: " " if chr(code) in "\t\n\r" else repr(chr(code))[1:-1] for code in _CONTROLS}


def printable(text: str) -> str:
    """One line, with control characters spelled out (``\\x1b``) so that they are shown and not obeyed."""
    return text if text.isprintable() else text.translate(_SHOWN)


def report_skipped(error: Exception) -> None:
    print(f"monogen: skipped {printable(str(error))}", file=sys.stderr)
