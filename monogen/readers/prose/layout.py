"""Lines to blocks: one sentence a line, or paragraphs that may be wrapped, with headings and lists."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from monogen.parsing.abbreviations import is_abbreviation
from monogen.parsing.boundaries import listed, opening_word, opens_plainly
from monogen.readers.prose.markers import marker_length
from monogen.readers.prose.negatives import reaches_on
from monogen.readers.prose.seams import is_unfinished, mark_may_be_inside
from monogen.readers.prose.sentences import may_hold_several, split_sentences
from monogen.readers.prose.tags import without_tags
from monogen.system.opening import NOT_TEXT

_SAMPLE_LINES = 400
_NARROWEST_WRAP, _WIDEST_WRAP = 20, 120
_PARAGRAPH_CHARACTERS = 10_000  # past this, a paragraph is passed on at its next sentence end

_FINISHED = re.compile(r"""[.?!…]["'”’)\]]*$""")
# Not after Mr., U.S. or e.g.
_CLEAR_END = re.compile(
    r"""(?:(?<![\w.])[a-z]{2}|[a-z]{3}|\d)[.?!]["'”’)]?\s+["“‘(]?[A-Z]|[a-z]{4}\. [a-z]"""
)
_RULER = re.compile(r"(?:[-=*_~#] ?){3,}")
_HEADING = re.compile(r"#{1,6}\s+")
_BROKEN_WORD = re.compile(r"[^\W\d_][-‐‑¬\u00ad]$")
_PAGE_NUMBER = re.compile(r"(?i)[-–\s]*(?:page )?\d{1,4}(?: of \d+)?[-–\s]*")
_LONGEST_LEAD_IN = 1000

Line = tuple[int, str]


class Block(NamedTuple):
    line: int
    text: str
    is_prose: bool = False  # to be split into sentences
    marker: str = ""
    is_heading: bool = False
    is_fragment: bool = False  # it completes something above it, and means nothing alone


class _Style(NamedTuple):
    width: int  # 0 unless the file as a whole is wrapped
    is_prose: bool
    has_final_stops: bool


_AFTER_A_GAP = _Style(0, False, False)


def blocks(numbered: Iterable[Line]) -> Iterator[Block]:
    lines = ((at, "" if _RULER.fullmatch(text := line.strip()) else text) for at, line in numbered)
    sample = list(islice(lines, _SAMPLE_LINES))
    opening = ["" if not line or _HEADING.match(line) else legible(line) for _, line in sample]
    width = _wrap_width(opening)
    style = _Style(width, bool(width) or _has_paragraph_lines(opening), _has_final_stops(opening))
    return with_fragments(_joined(chain(sample, lines), style))


def with_fragments(found: Iterable[Block]) -> Iterator[Block]:
    """Flag what only completes a lead-in: under "You may not:", "upload viruses" says the opposite."""
    lead_in: Block | None = None
    style: str | None = None  # of its first item's marker
    for block in found:
        if lead_in and _completes(lead_in, style, block):
            style = _shape(block.marker) if style is None else style
            yield block._replace(is_fragment=True)
        else:
            is_closed = block.is_heading or _is_finished(legible(block.text[-_WIDEST_WRAP:]))
            lead_in, style = None if is_closed else block, None
            yield block


def _completes(lead_in: Block, style: str | None, block: Block) -> bool:
    if block.is_heading:
        return False
    text = block.text.lstrip("\"“‘'(")
    is_whole = not text[:1].islower() and _is_finished(text)
    if not lead_in.text.endswith((":", "—", "–", " -", ",")):
        is_open = not text[:1].isupper() and bool(block.marker or not opening_word(text))
        is_lead_in = not lead_in.marker and lead_in.text[:1].isupper()
        is_led = bool(block.marker) and lead_in.text.rpartition(" ")[2] in (*listed("leading"), "not")
        return is_lead_in and (is_open or is_led) and reaches_on(lead_in.text[-_LONGEST_LEAD_IN:])
    last = split_sentences(lead_in.text[-_LONGEST_LEAD_IN:])[-1]
    words = last[:-1].lower().split()
    if not is_whole:
        return len(words) > 2 or reaches_on(last)
    is_same_list = style is None or (style == _shape(block.marker) and bool(style or not opening_word(text)))
    return is_same_list and (reaches_on(last) or not listed("leading").isdisjoint(words[-1:]))


def _shape(marker: str) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[a-z]+", "a", marker.strip()))


def _joined(lines: Iterable[Line], style: _Style) -> Iterator[Block]:
    size = 0
    held: list[Line] = []
    texts: list[str] = []
    is_after_gap = is_fragment = False
    for at, line in lines:
        if not line or (is_after_gap and style.width and _PAGE_NUMBER.fullmatch(line)):
            is_after_gap = True
            continue
        text, style_here = legible(line), _AFTER_A_GAP if is_after_gap else style
        if held and not _continues(texts, text, style_here, size):
            yield from (_unmarked(block, style.is_prose) for block in paragraph_blocks(held, is_fragment))
            is_fragment = (
                style_here.has_final_stops and len(text) < _WIDEST_WRAP and cuts_off(texts[-1], text)
            )
            held, texts, size = [], [], 0
        held.append((at, line))
        texts.append(text)
        size, is_after_gap = size + len(line), False
    yield from (_unmarked(block, style.is_prose) for block in paragraph_blocks(held, is_fragment))


def cuts_off(line: str, following: str) -> bool:
    """Whether a name or title may go on with a negative line that has no stop, and is not its heading."""
    may_be_name = following[0].isupper() and not (opens_plainly(following) or marker_length(following))
    return line[-1].isalnum() and may_be_name and not _HEADING.match(line) and reaches_on(line)


def legible(line: str) -> str:
    """The line as far as it is text, to tell how it joins its neighbours."""
    return without_tags(line if line.isprintable() else NOT_TEXT.sub("", line)).strip() or "\ufffd"


def paragraph_blocks(lines: Sequence[Line], is_fragment: bool) -> Iterator[Block]:
    """The lines as one block. One with bytes that are not text is a block of its own, to be refused alone."""
    run: list[Line] = []
    bad_line = ""
    for at, line in lines:
        if NOT_TEXT.search(line):
            yield from _beside_bad_lines(run, bad_line, is_fragment, is_last=False)
            yield Block(at, line)
            run, bad_line = [], line
        else:
            run.append((at, line))
    if bad_line:
        yield from _beside_bad_lines(run, bad_line, is_fragment, is_last=True)
    elif run:
        yield Block(run[0][0], one_text([line for _, line in run]), len(run) > 1, is_fragment=is_fragment)


def _beside_bad_lines(
    run: Sequence[Line], above: str, is_fragment: bool, *, is_last: bool
) -> Iterator[Block]:
    """Each sentence as a block. One that runs into a bad line is not whole."""
    if not run:
        return
    text = one_text([line for _, line in run])
    is_open = any(map(str.isalnum, above)) and not _is_finished(legible(above))
    goes_on = bool(above) and (text[0].islower() or (is_open and not opens_plainly(text)))
    for index, sentence in enumerate(split_sentences(text)):
        is_part = (goes_on and not index) or not (is_last or _is_finished(sentence))
        yield Block(run[0][0], sentence, is_fragment=is_fragment or is_part)


def one_text(lines: Sequence[str]) -> str:
    """A break after a hyphen stays, for cleaning to tell whether the hyphen is the word's own."""
    return (
        "".join(line + ("\n" if _BROKEN_WORD.search(line[-2:]) else " ") for line in lines[:-1]) + lines[-1]
    )


def _unmarked(block: Block, is_prose: bool) -> Block:
    at, text = block.line, block.text
    if heading := _HEADING.match(text):
        return Block(at, text[heading.end() :], is_prose, is_heading=True)
    start = 0 if NOT_TEXT.search(text) else marker_length(text)
    return Block(at, text[start:], is_prose or block.is_prose, text[:start], is_fragment=block.is_fragment)


def _continues(held: Sequence[str], following: str, style: _Style, size: int) -> bool:
    """Whether `following` goes on from the `held` lines. The first rule that applies decides."""
    line, width = held[-1], style.width
    is_finished = _ends_a_sentence(line, following, style)
    if (is_finished and not width) or size > _PARAGRAPH_CHARACTERS * (1 if is_finished else 10):
        return False
    if _HEADING.match(line) or _HEADING.match(following):
        return False
    if _breaks_off(line, following):
        return True
    if marker_length(following):
        return bool(width) and not is_finished and _ends_in_number_below(line, following)
    if width and (_is_full(line, following, width) or (following[0].islower() and not is_finished)):
        return True
    return not is_finished and _goes_on_unwrapped(held, following, style.has_final_stops)


def _ends_a_sentence(line: str, following: str, style: _Style) -> bool:
    """The mark of an abbreviation or a name is doubted in wrapped text, and after a negative."""
    return _is_finished(line) and not (
        (_ends_in_abbreviation(line, following) or mark_may_be_inside(line, following))
        and (style.width or (style.has_final_stops and reaches_on(line)))
    )


def _breaks_off(line: str, following: str) -> bool:
    """Whether the line stops in mid-phrase, and not between the items of a list."""
    return dangles(line) and not (
        line.endswith(("; and", "; or", ",")) or following.startswith(("(", "- ", "•"))
    )


def _ends_in_number_below(line: str, following: str) -> bool:
    """Whether what looks like a list's marker is the sentence's last word: "in / 1999. Then"."""
    return bool(re.match(r"\d{3,}\. ", following)) and not line.endswith(":")


def _goes_on_unwrapped(held: Sequence[str], following: str, has_final_stops: bool) -> bool:
    """Where the width of the lines says nothing, their words must."""
    line = held[-1]
    if line.endswith((":", ";")) or opens_plainly(following):
        return False
    if _is_finished(line) or (line.endswith(",") and has_final_stops):
        return True
    if held[0].islower():  # where the writer uses no capitals, a small letter says nothing
        return False
    if following[0].islower() and not opening_word(following):
        return True
    return has_final_stops and not _may_be_heading(held, following) and reaches_on(" ".join(held[-10:]))


def _may_be_heading(held: Sequence[str], following: str) -> bool:
    line = held[-1]
    if line.rpartition(" ")[2] in listed("leading"):
        return False
    is_long = len(held) > 1 or len(line) >= max(_NARROWEST_WRAP, len(following) * 3 // 4)
    return held[0].istitle() or not (is_long or (is_unfinished(line) and len(following) < _WIDEST_WRAP))


def _has_final_stops(lines: Sequence[str]) -> bool:
    """Whether the writer finishes sentences but often not lines, so that a line with no stop goes on."""
    written = [line for line in lines if line]
    unfinished = sum(opens_plainly(after) and not _is_finished(line) for line, after in pairwise(written))
    finished = sum(map(_is_finished, written))
    is_one_a_line = len(written) > 20 and 10 * finished > 9 * len(written)
    return finished > 4 * unfinished + len(written) // 10 and not is_one_a_line


def dangles(line: str) -> bool:
    """Whether no sentence could end as this line does."""
    return line.rpartition(" ")[2] in listed("dangling") or bool(_BROKEN_WORD.search(line[-2:]))


def _ends_in_abbreviation(line: str, following: str) -> bool:
    word = line[-12:-1].rpartition(" ")[2]
    if not line.endswith(".") or not is_abbreviation(word) or (following[0].isupper() and "." in word):
        return False
    return len(split_sentences(f"{line[-40:]} {following[:40]}")[0]) > len(line[-40:])


def _has_paragraph_lines(lines: Sequence[str]) -> bool:
    """Whether lines of several sentences hold most of the text, or are set off by blank lines."""
    several = [line for line in lines if may_hold_several(line) and len(split_sentences(line[:2000])) > 1]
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
