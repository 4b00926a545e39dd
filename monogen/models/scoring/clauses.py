"""Cuts an answer into clauses, and notes which of them the writer does not stand behind."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from monogen.models.scoring.wording import part, pattern_of

_SENTENCE = re.compile(r"((?:[^.!?\n]|[.!](?=\w))+)([.!?\n]*)")
_BREAK = r"([,;:=()|→]|\s[-–]+>?\s|—| (?=$joins[ ,]))"


class Clause(NamedTuple):
    text: str  # without "so", "I think" and the like
    end: str  # the punctuation after it
    before: tuple[str, ...]  # the nearest clauses before it in its sentence
    concludes: bool
    is_limited: bool  # by an "if" after it
    is_supposed: bool  # limited, or after an "if" or a "might"
    is_asked: bool


def clauses(text: str) -> list[Clause]:
    text = part("aside").sub("", part("option_list").sub(_as_options, text))
    text = re.sub(r":\s+", ": ", text)
    return [clause for found in _SENTENCE.finditer(text) for clause in _of_sentence(found[1], found[2])]


def _as_options(found: re.Match[str]) -> str:
    names = part("name").findall(found[0])
    return "options" if len(set(names)) == len(names) or "not" in found[0] else found[0]


def _of_sentence(sentence: str, stop: str) -> Iterator[Clause]:
    pieces = [*pattern_of(_BREAK).split(sentence), stop]
    cut: list[tuple[str, str]] = []
    for text, end in zip(pieces[::2], pieces[1::2], strict=True):
        if text.strip():
            cut.append((text.strip(), end.strip()))
        elif cut:
            cut[-1] = cut[-1][0], cut[-1][1] + end.strip()
    before, concludes, is_supposed = tuple[str, ...](), False, False
    for number, (written, end) in enumerate(cut):
        if pattern_of(r"$concludes\b").match(written):
            concludes, is_supposed = True, False
        if text := pattern_of(r"^(?:$opens(?: |\Z)){1,4}").sub("", written):
            is_limited = _is_limited(end, [later for later, _ in cut[number + 1 : number + 3]])
            yield Clause(text, end, before, concludes, is_limited, is_supposed or is_limited, "?" in stop)
            is_supposed = is_supposed or bool(part("condition").search(text))
        before = (*before[-2:], text)


def _is_limited(end: str, following: list[str]) -> bool:
    """As in "Yes, if it is a dog", and not in "Yes, if it is a dog, it is an animal"."""
    if not (following and part("limit").match(following[0])):
        return False
    return not (end and following[0].startswith(("if ", "when "))) or (
        len(following) == 1 and " then " not in following[0]
    )
