"""CoNLL-U: text with a Universal Dependencies tree, which the built-in parser then follows."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from monogen.ccg import Arc, RawText, Sentence, Token
from monogen.readers import documents
from monogen.readers.derivations.surface import NOWHERE, detokenise
from monogen.readers.prose.cleaning import clean
from monogen.readers.prose.treebank import unescaped
from monogen.readers.source import Record, Source
from monogen.system.limits import MAX_LINE_CHARACTERS, MAX_TOKENS
from monogen.system.opening import Malformed

# A first word's row. depccg's CoNLL has as many columns, and a tree in the last.
OPENING = r"(?m:^1(?:\t[^\t\n]*){5}\t(?:\d+|_)(?:\t[^\t\n]*){2}\t(?!\(<)[^\t\n]*$)"
_COLUMNS = 10
_NO_SPACE = "SpaceAfter=No"
_CLITIC = re.compile(r"(?<=\w)(?=(?:n['’]t|['’](?:s|m|d|re|ve|ll))\b)", re.IGNORECASE)
_COMMENT = re.compile(r"(?m)^#\s*(sent_id|text)\s*=[ \t]*(.*\S)")
_OPENER = re.compile(r"(?m)^#\s*new(?:doc|par)\b(?:\s+id\s*=)?(.*)")
_FORM = re.compile(r"(?m)^\d+\t([^\t\n]*)")
_ODD_SPACE = re.compile(r"[^\S\t\n]")
_NUMBER = re.compile(r"([0-9]{1,6})(?:([-.])([0-9]{1,6}))?")
_UNIVERSAL = re.compile(
    "(?:acl|advcl|advmod|amod|appos|aux|case|cc|ccomp|clf|compound|conj|cop|csubj|dep|det|discourse|dislocated|expl"
    "|fixed|flat|goeswith|iobj|list|mark|nmod|nsubj|nummod|obj|obl|orphan|parataxis|punct|reparandum|root|vocative"
    "|xcomp)(?::.+)?"
)

Cells = list[str]
Word = tuple[str, bool]  # as it is written, and whether the next follows with no space


def split(source: Source) -> Iterator[Record]:
    count, document = 0, ""
    opened: list[str] = []
    preceding: tuple[str, ...] = ()
    for first, lines in _blocks(source):
        opened += [found[1].strip() for line in lines if (found := _OPENER.match(line))]
        if all(line.startswith("#") for line in lines):
            continue
        record = source.record("conllu", first, count := count + 1, "".join(lines))
        comments, words = dict(_COMMENT.findall(record.data)), " ".join(_FORM.findall(record.data))
        if opened:  # its id may be missing, or be "p1" in every document
            document, opened, preceding = documents.named("\n".join([*opened, words])), [], ()
        id = source.prefix + comments["sent_id"] if "sent_id" in comments else record.id
        yield replace(record, id=id, document=document, preceding=preceding)
        if document:
            preceding = (*preceding, clean(comments.get("text", words)))[-documents.PRECEDING_SENTENCES :]


def _blocks(source: Source) -> Iterator[tuple[int, list[str]]]:
    for is_blank, numbered in groupby(source.file.lines(), lambda line: line[1].isspace()):
        first, lines, size = 0, [], 0
        for at, line in () if is_blank else numbered:
            first, size = first or at, size + len(line)
            if size - len(line) <= MAX_LINE_CHARACTERS:
                lines.append(line)
        yield first, lines


def decode(record: Record) -> list[Sentence | RawText]:
    data = _ODD_SPACE.sub(" ", record.data)
    rows, ranges = _rows(data)
    words = _as_written([row for _, row in rows], ranges)
    forms, text = [form for form, _ in words], dict(_COMMENT.findall(data)).get("text", "")
    if not (starts := _places(forms, text)):
        text, forms = _rebuilt(words, says_spaces=_NO_SPACE in data)
        starts = _places(forms, text)
    if len(rows) > MAX_TOKENS or all(row[6] == "_" for _, row in rows):
        return [RawText(record.id, text)]
    arcs = []
    for index, ((offset, row), start) in enumerate(zip(rows, starts, strict=True)):
        head, relation = row[6], row[7].lower()
        if not (head.isdecimal() and len(head) < 6 and int(head) <= len(rows) and int(head) != index + 1):
            raise Malformed(f"the head {head!r} is neither 0 nor another word of the sentence", offset)
        if not _UNIVERSAL.fullmatch(relation):
            raise Malformed(
                f"{row[7]!r} is not a relation of Universal Dependencies 2: give the text alone", offset
            )
        pos = None if row[4] == "_" else row[4]
        arcs.append(
            Arc(start, start + len(forms[index]), int(head) - 1 if int(head) else index, relation, pos)
        )
    for (offset, _), arc in zip(rows, arcs, strict=True):
        above = arc.head
        for _ in arcs:
            if above == (above := arcs[above].head):
                break
        else:
            raise Malformed("the heads go round in a circle", offset)
    return [RawText(record.id, text, tree=tuple(arcs))]


def _rows(data: str) -> tuple[list[tuple[int, Cells]], dict[int, tuple[int, Cells]]]:
    """Each word's place in the data and its cells; and by its first word, each range's end and cells."""
    rows: list[tuple[int, Cells]] = []
    ranges: dict[int, tuple[int, Cells]] = {}
    offset = 0
    for line in data.split("\n"):
        if line and not line.startswith("#"):
            row = [cell.strip() for cell in line.rstrip().split("\t")]
            if len(row) != _COLUMNS or not row[1]:
                raise Malformed(
                    f"expected {_COLUMNS} tab-separated columns with a word, found {len(row)}", offset
                )
            number = _NUMBER.fullmatch(row[0])
            if not number or (number[2] != "." and int(number[1]) != len(rows) + 1):
                raise Malformed(
                    f"expected word {len(rows) + 1}, found {row[0]!r}: is an empty line missing?", offset
                )
            if number[2] == "-":  # 3-4 is "don't" above "do" and "n't"
                ranges[len(rows)] = int(number[3]), row
            elif not number[2]:  # 8.1 is a word that is not spoken
                rows.append((offset, row))
        offset += len(line) + 1
    if not rows:
        raise Malformed("a sentence has no words")
    return rows, ranges


def _as_written(rows: Sequence[Cells], ranges: dict[int, tuple[int, Cells]]) -> list[Word]:
    words: list[Word] = []
    while (first := len(words)) < len(rows):
        end, token = ranges.get(first, (0, rows[first]))
        forms = [unescaped(row[1]).replace("``", '"') for row in rows[first : max(end, first + 1)]]
        if len(forms) > 1 and len(parts := _CLITIC.split(token[1])) == len(forms):
            forms = parts  # "wo" and "n't", for "will" and "not"
        is_whole = "".join(forms).lower() == token[1].lower()  # "gonna" over "going" and "to" is written out
        if token[1][0].isupper():
            forms[0] = forms[0][0].upper() + forms[0][1:]
        words += [*((form, is_whole) for form in forms[:-1]), (forms[-1], _NO_SPACE in token[9])]
    return words


def _rebuilt(words: Sequence[Word], *, says_spaces: bool) -> tuple[str, list[str]]:
    """The text and its words. Where the file says nothing of spaces, they go as English is written."""
    if not says_spaces:
        text, tokens = detokenise([Token(form, NOWHERE, NOWHERE) for form, _ in words])
        return text, [token.text for token in tokens]
    text, forms = "", ['"' if form == "''" else form for form, _ in words]
    for form, following, (_, is_glued) in zip(forms, [*forms[1:], ""], words, strict=True):
        hides_a_word = form[-1].isalpha() and following.lower() == "not" and form.lower() != "can"
        text += form + " " * (hides_a_word or not is_glued)
    return text.rstrip(), forms


def _places(forms: Sequence[str], text: str) -> list[int]:
    """Where each word starts, or nothing if the text is not just these words."""
    starts, end = [], 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or text[end:start].strip():
            return []
        starts.append(start)
        end = start + len(form)
    return [] if text[end:].strip() else starts
