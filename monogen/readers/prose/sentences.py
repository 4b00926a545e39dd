"""Where sentences end. sentencex proposes; a cut that might hide a negation is refused or doubted."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from sentencex import segment

from monogen.parsing.abbreviations import is_abbreviation, owns_its_stop
from monogen.parsing.boundaries import listed, opening_word, opens_plainly, opens_sentence, zipf
from monogen.readers.prose.markers import marker_length
from monogen.readers.prose.negatives import reaches_on
from monogen.readers.prose.seams import mark_may_be_inside

_POSSIBLE_END = re.compile(r"""[.?!…]\S{0,20}\s+\S|[a-z]{3}[.?!][A-Z]""")
_SHORT_WORD_STOP = re.compile(r"""(?<![\w.])([A-Za-z]{1,4}|[ap]\.m)\.\s+(?=["“]?[A-Z])""")
_CLEAR_STOP = re.compile(r"""[a-z]{3}(?:\.["”’']?|[!?]{1,9})\s+(?=["“]?[A-Z])""")
_LAST_WORDS = re.compile(r"""(?:([^\W\d_]+)\s+)?[(\["“]*(?<![^\s(\["“/])([^\s(\["“/]+)\.\s*$""")
_ALSO_FINAL = ("not abbreviations", "final abbreviations", "before numbers")
_WINDOW = 20_000  # the splitter's time grows with the square of the open quotes and brackets
_LONGEST_SENTENCE = 1000
_LONGEST_ABBREVIATION = 6
_ORDINARY = 3.6  # on the Zipf scale


class Piece(NamedTuple):
    text: str
    may_be_cut_off: bool = False  # from a negative in the piece before it


def may_hold_several(text: str) -> bool:
    return bool(_POSSIBLE_END.search(text))


def split_sentences(paragraph: str) -> list[str]:
    """Slices of the paragraph."""
    return [paragraph[start:end].strip() for start, end in pairwise([0, *_cuts(paragraph), len(paragraph)])]


def pieces(paragraph: str) -> list[Piece]:
    found: list[Piece] = []
    start, is_doubtful = 0, False
    for cut in _cuts(paragraph):
        found.append(Piece(paragraph[start:cut].strip(), is_doubtful))
        start, is_doubtful = cut, _is_doubtful(*_around(paragraph, start, cut))
    return [*found, Piece(paragraph[start:].strip(), is_doubtful)]


def _cuts(paragraph: str) -> Iterator[int]:
    if not may_hold_several(paragraph):
        return
    start = 0
    for cut in sorted({*_proposed(paragraph), *_overlooked(paragraph)}):
        before, after = _around(paragraph, start, cut)
        if _ends_here(before, after) and marker_length(f"{before.strip()} The") < len(before.strip()):
            yield (start := cut)


def _around(text: str, start: int, cut: int) -> tuple[str, str]:
    """The sentence from `start` to the cut, and the beginning of the next."""
    return text[max(start, cut - _LONGEST_SENTENCE) : cut], text[cut : cut + 40]


def cut_at(text: str, starts: Iterable[int]) -> list[str]:
    """Cut where another splitter begins sentences, but not where that may cut off a negative."""
    cuts = [0]
    for start in starts:
        before, after = _around(text, cuts[-1], start)
        if start and (opens_plainly(after) or not (reaches_on(before) or mark_may_be_inside(before, after))):
            cuts.append(start)
    return [text[start:end] for start, end in pairwise([*cuts, len(text)])]


def _proposed(paragraph: str) -> Iterator[int]:
    start = 0
    while start < len(paragraph):
        cut, window = start, paragraph[start : start + _WINDOW]
        for sentence in segment("en", window.replace("\n", " "))[:-1]:
            cut += len(sentence)
            place = cut
            while place < len(paragraph) and paragraph[place].isspace():
                place += 1
            # An opening quote is sometimes left with the sentence before.
            yield place - (paragraph[place - 2 : place] in (" '", ' "'))
        start = cut if cut > start and len(window) == _WINDOW else start + _WINDOW


def _overlooked(paragraph: str) -> Iterator[int]:
    """The splitter joins at every single letter, at what is an abbreviation in any case, and in quotes."""
    for stop in _SHORT_WORD_STOP.finditer(paragraph):
        word = stop[1].lower()
        is_acronym = stop[1].isupper() and not paragraph[stop.end() : stop.end() + 3].isupper()
        is_listed = any(word in listed(name) for name in _ALSO_FINAL)
        if (len(word) == 1 or is_acronym or is_listed) and not _is_bracketed(paragraph, stop.end()):
            yield stop.end()
    for stop in _CLEAR_STOP.finditer(paragraph):
        after = paragraph[stop.end() : stop.end() + 20]
        if opening_word(after)[:1].isupper() and not _is_bracketed(paragraph, stop.end()):
            yield stop.end()


def _is_bracketed(text: str, at: int) -> bool:
    start = max(at - _LONGEST_SENTENCE, 0)
    return (
        text.rfind("(", start, at) > text.rfind(")", start, at) and ")" in text[at : at + _LONGEST_SENTENCE]
    )


def standing_alone(piece: Piece) -> Piece:
    """Without its marker, and without the mark of a quotation that runs over several sentences."""
    text = piece.text[marker_length(piece.text) :]
    if (text.count('"') + text.count("“") + text.count("”")) % 2 == 0:
        return Piece(text, piece.may_be_cut_off)
    if text.startswith(('"', "“")):
        return Piece(text[1:].lstrip(), piece.may_be_cut_off)
    if text.endswith(('."', '?"', '!"', "”")):
        return Piece(text[:-1], piece.may_be_cut_off)
    return Piece(text, piece.may_be_cut_off or bool(re.search(r"""[,?!]["”] """, text)))


def _ends_here(before: str, after: str) -> bool:
    if not any(map(str.isalnum, before)) or not after or after[0] in ",;:)]%":
        return False
    if mark_may_be_inside(before, after):
        return False
    if not before[-1].isspace():
        return opens_sentence(after) and before[-2:-1].islower()
    rest = after[marker_length(after) :].lstrip("\"“‘'([")
    if opens_sentence(rest):
        return not before.rstrip().endswith(("e.g.", "i.e.", " vs.", " cf.", " v."))
    last = _LAST_WORDS.search(before[-60:])
    previous, word = (last[1] or "", last[2]) if last else ("", "")
    if rest[:1].islower() and rest[:3] == rest[:3].lower():  # but mRNA, pH
        return _ends_before_small_letter(before, word, rest)
    if word.lower() in listed("final abbreviations"):
        return rest[:1].isupper() and not re.match(r"[A-Z]{2,4}\b|[A-Z][a-z]+day\b|Eastern|Pacific", rest)
    return not (word and owns_its_stop(previous, word, rest))


def _ends_before_small_letter(before: str, last_word: str, rest: str) -> bool:
    """Where the writer uses no capitals, a small letter says nothing."""
    if not last_word:
        return before.islower()
    is_plain_stop = len(last_word) > 1 and not last_word.endswith(".") and not is_abbreviation(last_word)
    return is_plain_stop and (before.islower() or bool(opening_word(rest)))


def _is_doubtful(before: str, after: str) -> bool:
    """Whether this may be an abbreviation or a pause, with a negative before it that would reach past."""
    if opens_sentence(after[marker_length(after) :]) or not reaches_on(before):
        return False
    if before.rstrip().endswith(("...", "…", ". .")):
        return True
    if not (last := _LAST_WORDS.search(before[-60:])):
        return False
    word = last[2]
    if word.lower() in listed("final abbreviations"):
        return True
    is_short = word.isalpha() and 1 < len(word) <= _LONGEST_ABBREVIATION and not word.isupper()
    may_go_on = word.istitle() or not after[:1].isupper()
    return is_short and (not re.search("[aeiouy]", word.lower()) or (may_go_on and zipf(word) < _ORDINARY))
