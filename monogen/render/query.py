"""The language of ``--where``: conditions that one word or phrase must all meet."""

import operator
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from monogen.ccg import Category, CategoryError, parse_category
from monogen.ccg.category import VP, N
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import ARROWS
from monogen.render.explain import word_behind
from monogen.render.spans import Span, phrases, words
from monogen.system.errors import MonogenError

_EXAMPLE = "such as 'category=noun depth>=2'"
_TOKEN_FIELDS = ("lemma", "semtag", "sense")
_KEYS = ("operator", "polarity", "depth", "category", "word", *_TOKEN_FIELDS)
_POLARITIES = {name: str(polarity) for polarity, arrow in ARROWS.items() for name in (str(polarity), arrow)}
_ORDERINGS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# A value runs up to the next key, so "operator=at most" needs no quotes of its own.
_CONDITION = re.compile(
    r"(?:^|(?:\s+and\s|[\s,])[\s,]*)([A-Za-z]+)\s*(!=|<=|>=|==(?=\w| \w+(?![\w!<>=]))|=|<|>)"
)


def _is_noun(category: Category) -> bool:
    while category.slash and category.argument.name != "n":
        category = category.result
    return category.shape is N


def _is_verb(category: Category) -> bool:
    is_verbal = category.feature in ("dcl", "b", "ng", "pt", "pss")
    while category.arity > 1 and not category.is_modifier:
        category = category.result
    return is_verbal and category.shape is VP


def _is_adjective(category: Category) -> bool:
    if category.feature == "adj":
        return category.argument.name != "s" and not category.is_modifier and category.argument is not N
    return category.is_modifier and category.result.shape is N and category.slash == "/"


_WORD_CLASSES = {"noun": _is_noun, "verb": _is_verb, "adjective": _is_adjective}
_ATOMS = {"n", "np", "s", "pp", "pr", "conj"}


@dataclass(frozen=True, slots=True)
class Condition:
    key: str
    comparison: str
    values: tuple[str, ...]  # any one of them will do

    def holds(self, marked: MarkedSentence, span: Span) -> bool:
        if ordering := _ORDERINGS.get(self.comparison):
            return any(ordering(span.mark.depth, int(value)) for value in self.values)
        return any(self._equals(marked, span, value) for value in self.values) != (self.comparison == "!=")

    def _equals(self, marked: MarkedSentence, span: Span, value: str) -> bool:
        match self.key:
            case "operator":
                return any(
                    value in (step.operator.lower(), word_behind(marked, step)) for step in span.mark.steps
                )
            case "polarity":
                return span.mark.polarity == value
            case "depth":
                return span.mark.depth == int(value)
            case "word":
                return span.text.lower() == value
            case "category" if span.category is None:
                return False
            case "category" if span.category and value in _WORD_CLASSES:
                return span.end - span.start == 1 and _WORD_CLASSES[value](span.category)
            case "category" if span.category:
                return value in (span.category.text, span.category.shape.text)
        found: str | None = getattr(marked.tokens[span.start], self.key)
        return span.end - span.start == 1 and (found or "").lower() == value


@dataclass(frozen=True, slots=True)
class Query:
    conditions: tuple[Condition, ...]

    def find(self, marked: MarkedSentence) -> list[Span]:
        """The words that meet every condition, and the phrases too if a CCG category is asked for."""
        spans = words(marked) + phrases(marked) if self._names_a_category() else words(marked)
        found = {
            (span.start, span.end): span
            for span in reversed(spans)
            if all(condition.holds(marked, span) for condition in self.conditions)
        }
        return [found[place] for place in sorted(found)]

    def _names_a_category(self) -> bool:
        return any(
            condition.key == "category"
            and condition.comparison != "!="
            and not _WORD_CLASSES.keys() >= set(condition.values)
            for condition in self.conditions
        )


def parse_query(*texts: str) -> Query:
    conditions = []
    for text in texts:
        before, *pieces = _CONDITION.split(text.strip())
        if before or not pieces:
            raise MonogenError(f"cannot read the condition {text!r}: write KEY=VALUE, {_EXAMPLE}")
        for key, comparison, values in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            conditions.append(_condition(key.lower(), comparison, values))
    return Query(tuple(conditions))


def _condition(key: str, comparison: str, values: str) -> Condition:
    if key not in _KEYS:
        raise _unknown("condition", key, _KEYS)
    if comparison in _ORDERINGS and key != "depth":
        raise MonogenError(f"only depth can be compared with {comparison}: write {key}= or {key}!=")
    return Condition(key, comparison, tuple(_value(key, value.strip()) for value in values.split("|")))


def _value(key: str, text: str) -> str:
    value = (text[1:-1] if text[:1] == text[-1:] in ("'", '"') else text).lower()
    if not value:
        raise MonogenError(f"the condition on {key} has no value: write KEY=VALUE, {_EXAMPLE}")
    if key == "depth" and not re.fullmatch(r"[0-9]{1,3}", value):
        raise MonogenError(f"depth is a number of flips, not {text!r}: write it as in depth>=2")
    if key == "polarity":
        if (name := value.replace("-", "")) not in _POLARITIES:
            raise _unknown("polarity", text, map(str, ARROWS))
        return _POLARITIES[name]
    if key == "category" and value not in _WORD_CLASSES:
        try:
            category = parse_category(value)
        except CategoryError:
            category = None
        if category is None or not (category.slash or category.name in _ATOMS):
            raise _unknown("category", text, [*_WORD_CLASSES, "np", "n/n", "s:dcl\\np"])
        return category.text
    return value


def _unknown(what: str, text: str, known: Iterable[str]) -> MonogenError:
    names = list(known)
    close = get_close_matches(text.lower(), names, n=1)
    advice = f"did you mean {close[0]}?" if close else f"try {', '.join(names)}"
    return MonogenError(f"there is no {what} {text!r}: {advice}")
