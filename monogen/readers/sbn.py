"""The PMB's simplified box notation. It has senses but no syntax, so its text goes on to the parser."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from msgspec.structs import replace

from monogen.ccg import RawText
from monogen.readers.prose.sentences import may_hold_several
from monogen.readers.source import Record, Source
from monogen.system.limits import MAX_LINE_CHARACTERS
from monogen.system.opening import Malformed

_DOCUMENT = re.compile(r"p\d\d/d\d{4}\s*")
# A name, or a concept with the first thing said of it.
_CONCEPT = re.compile(r'"[^"\n]*"|(?<!\S)((\S+)\.[nvar]\.\d\d)(?!\S)(\s+(?:Name|EQU (?:speaker|hearer))\b)?')
_ALIGNMENT = re.compile(r"(?:^|\s)%(?: (.*)\[(\d{1,12})-(\d{1,12})\])?.*")
_TENSE = "time.n.08"
_MAX_LINES = MAX_LINE_CHARACTERS // 10


def split(source: Source) -> Iterator[Record]:
    count = 0
    for is_blank, group in groupby(source.file.lines(), lambda numbered: numbered[1].isspace()):
        if is_blank:
            continue
        for at, line in group:
            count += 1
            text, tab, meaning = line.partition("\t")
            if tab and not _CONCEPT.match(text.partition(" ")[0].strip('"')) and not line.startswith("%"):
                yield replace(source.record("sbn", at, count, meaning), raw=text)
                continue
            # The rest of the block is this one document's.
            rest = [line for _, line in islice(group, _MAX_LINES)]
            if _DOCUMENT.fullmatch(line) and rest:
                yield Record("sbn", source.file.name, at, line.strip(), "".join(rest[1:]), rest[0])
            else:
                yield source.record("sbn", at, count, line + "".join(rest))


def decode(record: Record) -> list[RawText]:
    meaning = _ALIGNMENT.sub("", record.data)
    concepts = [concept for concept in _CONCEPT.findall(meaning) if concept[0]]
    text = " ".join((record.raw or _aligned_text(record.data)).split())
    if not text or not meaning.strip():
        raise Malformed("expected a document's id, its text and its SBN on three lines, or SBN beside en.raw")
    # Tense, names and pronouns bring concepts that are the sense of no word in the text.
    senses = tuple(
        (lemma.replace("_", " "), sense)
        for sense, lemma, implied in concepts
        if not implied and sense != _TENSE
    )
    return [RawText(record.id, text, may_hold_several(text), senses)]


def _aligned_text(sbn: str) -> str:
    """Put the text together from the comments that align each concept with its words."""
    pieces = {(int(start), int(end), words.strip()) for words, start, end in _ALIGNMENT.findall(sbn) if start}
    text, position = "", 0
    for start, end, words in sorted(pieces):
        text += " " * (start != position) + words
        position = end
    return text
