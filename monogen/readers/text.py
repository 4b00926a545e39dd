"""Plain text: one sentence a line, or prose in paragraphs that may be wrapped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from monogen.ccg import RawText
from monogen.limits import MAX_TOKENS
from monogen.readers.source import Record, Source

_SAMPLE_LINES = 400
_NARROWEST_WRAP = 20
_PARAGRAPH_CHARACTERS = 10_000  # past this, a paragraph is passed on at its next sentence end

_FINISHED = re.compile(r"""[.?!…]["'”’)\]]*$""")
_POSSIBLE_END = re.compile(r"""[.?!…]["'”’)\]]{0,3}\s+\S""")
# Not after Mr., U.S. or e.g.
_CLEAR_END = re.compile(
    r"""(?:(?<![\w.])[a-z]{2}|[a-z]{3}|\d)[.?!]["'”’)]?\s+["“‘(]?[A-Z]|[a-z]{4}\. [a-z]"""
)
_RULER = re.compile(r"(?:[-=*_~#] ?){3,}")
_HEADING = re.compile(r"#{1,6}\s+")
_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s+")


def may_hold_several(text: str) -> bool:
    """Whether the text needs the parser's sentence splitter."""
    return bool(_POSSIBLE_END.search(text))


def split(source: Source) -> Iterator[Record]:
    lines = ((at, "" if _RULER.fullmatch(text := line.strip()) else text) for at, line in source.file.lines())
    sample = list(islice(lines, _SAMPLE_LINES))
    opening = ["" if _HEADING.match(line) else line for _, line in sample]
    width = _wrap_width(opening)
    is_prose = bool(width) or _has_paragraph_lines(opening)
    texts = _paragraphs(chain(sample, lines), width) if is_prose else chain(sample, lines)
    count = 0
    for at, text in texts:
        if text:
            count += 1
            if heading := _HEADING.match(text):
                text = text[heading.end() :]
            is_paragraph = is_prose or text.count(" ") > MAX_TOKENS
            yield source.record("paragraph" if is_paragraph else "text", at, count, text)


def decode(record: Record) -> list[RawText]:
    return [RawText(record.id, record.data, record.format == "paragraph" and may_hold_several(record.data))]


def _has_paragraph_lines(lines: Sequence[str]) -> bool:
    """Whether lines of several sentences hold most of the text, or are set off by blank lines."""
    several = [line for line in lines if _CLEAR_END.search(line)]
    spaced_out = 2 * _breaks(lines) < sum(map(bool, lines)) - 1
    return 2 * sum(map(len, several)) > (0 if spaced_out else sum(map(len, lines)))


def _breaks(lines: Sequence[str]) -> int:
    """How many lines have another right below them."""
    return sum(bool(line and following) for line, following in pairwise(lines))


def _wrap_width(lines: Sequence[str]) -> int:
    """The width that the lines were wrapped at, or 0 if their breaks mostly fall between sentences."""
    wrapped: list[str] = []
    run: list[str] = []
    for line in [*lines, ""]:
        run += [line] if line else []
        if not line or _is_finished(line) or (len(run) == 1 and len(line) < _NARROWEST_WRAP):
            wrapped += _broken_lines(run)
            run = []
    if not wrapped or 5 * len(wrapped) < 2 * _breaks(lines):
        return 0
    return sorted(map(len, wrapped))[len(wrapped) * 9 // 10]


def _broken_lines(run: Sequence[str]) -> Sequence[str]:
    """The lines of a run up to a full stop that were broken only because they were full."""
    if len(run) < 2 or not (_is_finished(run[-1]) or any(map(_CLEAR_END.search, run))):
        return []
    width = max(map(len, run))
    if not _is_full(run[0], run[1], width):  # a heading
        run = run[1:]
    full = all(len(line) >= _NARROWEST_WRAP and _is_full(line, after, width) for line, after in pairwise(run))
    # Where the writer uses no capitals, a small letter says nothing unless the lines are long.
    small_letter_tells = not run[0].islower() or width >= 2 * _NARROWEST_WRAP
    goes_on = small_letter_tells and any(line[0].islower() for line in run[1:])
    return run[:-1] if full and (goes_on or any(map(_CLEAR_END.search, run[:-1]))) else []


def _is_finished(line: str) -> bool:
    return bool(_FINISHED.search(line[-8:]))


def _is_full(line: str, following: str, width: int) -> bool:
    return 4 * (len(line) + 1 + len(following.partition(" ")[0])) > 3 * width


def _paragraphs(lines: Iterable[tuple[int, str]], width: int) -> Iterator[tuple[int, str]]:
    first, size = 0, 0
    held: list[str] = []
    for at, line in chain(lines, [(0, "")]):
        if held and not (line and width and _continues(held[-1], line, width, size)):
            yield first, " ".join(held)
            held = []
        if line:
            if not held:
                first, size = at, 0
                line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
            held.append(line)
            size += len(line)


def _continues(line: str, following: str, width: int, size: int) -> bool:
    if _HEADING.match(line) or _HEADING.match(following):
        return False
    if size > _PARAGRAPH_CHARACTERS * (1 if _is_finished(line) else 10):
        return False
    if _BULLET.match(following) and (not following[0].isdigit() or _is_finished(line) or line.endswith(":")):
        return False
    return _is_full(line, following, width) or (following[0].islower() and not _is_finished(line))
