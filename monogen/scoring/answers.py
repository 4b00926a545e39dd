"""Reads an answer as a model writes it. What could mean two things is unreadable."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from monogen.pairs import CONTRADICTION, LABELS, NEUTRAL, NON_ENTAILMENT, standard_label
from monogen.yaml_files import shipped_yaml

_DENIAL = "denial"
_THOUGHTS = re.compile(r"\A.*</think>|</?\w+>|<\|\w+\|>", re.DOTALL)
_DECORATION = str.maketrans({"’": "'", "_": " "} | dict.fromkeys('*`"“”#[]{}'))
_CLAUSE_END = re.compile(r"[.,;:!\n(]| [-–—] | because\b")
_NEGATED = re.compile(r"(?:\bnot|n't|\bno|\bneither|\bnor|\bthan) (?:an? |really |necessarily )?$")
_LETTER = re.compile(r"(?:option |choice )?\(?([a-z])(?:\)|[.:](?!\w)|$)")


class _Patterns(NamedTuple):
    names: list[str]
    label: re.Pattern[str]
    replies: dict[str, re.Pattern[str]]
    marker: re.Pattern[str]


def read_labels(answers: Sequence[str], meanings: Mapping[str, str]) -> list[str | None]:
    """`meanings` is for a system's own words and numbers. Other numbers are SNLI's."""
    labels = [
        meanings.get(standard_label(answer) or "") or _label(answer, not meanings) for answer in answers
    ]
    # Beside a "maybe", "no" says that the hypothesis is false. Alone, it says that it does not follow.
    denial = CONTRADICTION if NEUTRAL in labels else NON_ENTAILMENT
    return [denial if label == _DENIAL else label for label in labels]


def read_choice(answer: str, choices: Sequence[str], question: str = "{}") -> int | None:
    """The choice that is written out, alone or in the question's blank, or named by its letter."""
    if answer in choices:
        return choices.index(answer)
    text, plain = _core(answer), [_core(choice).strip(".!'") for choice in choices]
    for written in (plain, [_core(question.replace("{}", choice)).strip(".!'") for choice in choices]):
        if written.count(text.strip(".!'")) == 1:
            return written.index(text.strip(".!'"))
    if (letter := _LETTER.match(text)) and (number := ascii_lowercase.index(letter[1])) < len(choices):
        return number
    named = [choice for choice in plain if re.search(rf"(?<!\w){re.escape(choice)}(?!\w)", text)]
    longest = max(named, key=len, default="")
    is_one = (
        named
        and plain.count(longest) == 1
        and not any(
            re.search(rf"(?<!\w){re.escape(choice)}(?!\w)", text.replace(longest, " ")) for choice in named
        )
    )
    return plain.index(longest) if is_one else None


@lru_cache(maxsize=4096)
def _label(answer: str, by_number: bool) -> str | None:
    text, patterns = _core(answer), _patterns()
    if (number := standard_label(text)) in ("0", "1", "2"):
        return LABELS[int(number or 0)] if by_number else None
    first, *rest = (clause.strip(" '\t)") for clause in _CLAUSE_END.split(text.lstrip("(")))
    second = rest[0] if rest else ""
    if patterns.label.fullmatch(first):
        # "Entailment, neutral or contradiction" only repeats the question.
        is_list = patterns.label.match(second) and _named(second) != _named(first)
        return None if is_list else _named(first)
    for label, reply in patterns.replies.items():
        if reply.fullmatch(first):
            return (_named(text) or label) if label == _DENIAL else label
    return _named(text)


def _named(text: str) -> str | None:
    """The one label that a text names. "Not entailment" gives way to a label that says more."""
    patterns = _patterns()
    found = {
        patterns.names[(match.lastindex or 1) - 1]
        for match in patterns.label.finditer(text)
        if not _NEGATED.search(text[max(0, match.start() - 24) : match.start()])
    }
    if found & {NEUTRAL, CONTRADICTION}:
        found.discard(NON_ENTAILMENT)
    return found.pop() if len(found) == 1 else None


def _core(answer: str) -> str:
    """What is left without thoughts, markup and all that comes before "Answer:"."""
    text = _THOUGHTS.sub("", unicodedata.normalize("NFKC", answer).lower()).translate(_DECORATION)
    return _patterns().marker.split(text)[-1].strip(" :\t\r\n")


@cache
def _patterns() -> _Patterns:
    written = shipped_yaml("scoring/answers.yaml")
    labels = "|".join(f"({pattern})" for pattern in written["labels"].values())
    return _Patterns(
        list(written["labels"]),
        re.compile(rf"\b(?:{labels})\b"),
        {label: re.compile(pattern) for label, pattern in written["replies"].items()},
        re.compile(rf"\b{written['marker']}"),
    )
