"""Names documents: the sentences that belong together, and so share a split.

A name comes from content or from the user's own value, never from a path or a position.
"""

import re
import unicodedata
from collections.abc import Iterator
from hashlib import blake2b

from msgspec.structs import replace

from monogen.readers.prose.cleaning import repaired
from monogen.readers.source import Record
from monogen.system.limits import MAX_LINE_CHARACTERS

PRECEDING_SENTENCES = 2
_LONGEST_ARTICLE = 50_000  # characters. A longer file is a book, and would fill a split by itself
_PMB_ID = re.compile(r"(p\d\d/d\d{4})(?:#\w+)?")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_PROSE = ("text", "paragraph", "fragment", "cell", "named cell")


def named(value: str) -> str:
    return blake2b(value.encode(errors="backslashreplace"), digest_size=10).hexdigest()


def of_text(text: str) -> str:
    """The same however the text was wrapped, quoted or encoded."""
    letters = unicodedata.normalize("NFKD", repaired(text[:MAX_LINE_CHARACTERS]))
    return named(_NOT_A_LETTER.sub("", letters).casefold())


def of_record(record: Record) -> str:
    if record.document:
        return record.document
    if record.format != "named cell" and (found := _PMB_ID.fullmatch(record.id)):
        return found[1]
    if record.format in _PROSE:
        return of_text(record.data)
    return of_text(record.raw) if record.raw else ""


def whole_if_small(records: Iterator[Record]) -> Iterator[Record]:
    """A prose file's records, as one document if the file is no longer than an article."""
    held, size = [], 0
    try:
        for record in records:
            held.append(record)
            if (size := size + len(record.data)) > _LONGEST_ARTICLE:
                break
        else:
            document = of_text(" ".join(record.data for record in held))
            held = [replace(record, document=document) for record in held]
    except Exception:
        yield from held  # what stands before the damage is still read
        raise
    yield from held
    yield from records
