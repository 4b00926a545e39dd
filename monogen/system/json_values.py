"""Cuts JSON into its records without decoding them."""

import re
from collections.abc import Iterator

import msgspec

from monogen.system.errors import InputError
from monogen.system.limits import MAX_MEMBER_BYTES
from monogen.system.opening import InputFile

# Python's json module prints these, though they are not JSON.
_NOT_A_NUMBER = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(-?Infinity|NaN)')
_ONE_DOCUMENT = re.compile(r'\s*(?:\[(?!.*\]\s*\n\s*\[)|\{[ \t\r]*\n|\{\s*"\d+"\s*:\s*\[)')


def json_values(file: InputFile) -> Iterator[tuple[int, str]]:
    """The line and text of each record: a line of JSONL, or a member of an array or numbered object."""
    if _ONE_DOCUMENT.match(file.head()):
        return _members(file)
    return ((at, _finite(line)) for at, line in file.lines() if not line.isspace())


def _finite(text: str) -> str:
    if "NaN" not in text and "Infinity" not in text:
        return text
    return _NOT_A_NUMBER.sub(lambda found: "null" if found[1] else found[0], text)


def _members(file: InputFile) -> Iterator[tuple[int, str]]:
    text = _finite("".join(_blocks(file)))
    data = text.encode(errors="surrogateescape")
    try:
        whole = msgspec.json.decode(data, type=list[msgspec.Raw] | dict[str, msgspec.Raw])
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = data.count(b"\n", 0, int(byte[1]) if byte else None) + 1
        raise InputError(
            f"this is neither JSON nor one JSON object a line: {error}", file.name, line
        ) from None
    if isinstance(whole, dict) and not all(key.isdigit() for key in whole):
        yield 1, text
        return
    line, position = 1, 0
    for member in map(bytes, whole.values() if isinstance(whole, dict) else whole):
        start = max(data.find(member, position), position)
        line += data.count(b"\n", position, start)
        yield line, member.decode(errors="surrogateescape")
        line, position = line + member.count(b"\n"), start + len(member)


def _blocks(file: InputFile) -> Iterator[str]:
    size = 0
    while block := file.stream.read(1 << 20):
        if (size := size + len(block)) > MAX_MEMBER_BYTES:
            raise InputError("this JSON document is too large to load; save one record a line", file.name)
        yield block
