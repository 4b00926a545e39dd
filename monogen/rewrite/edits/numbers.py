"""Another number after "at least", "at most", "more than" or "fewer than"."""

from collections.abc import Iterator
from functools import partial

from monogen.rewrite.edits.change import Change, Choose, Listed, Splice
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import NUMBER, NounPhrase, Syntax, number_value
from monogen.rewrite.variant import Variant

_BOUNDED = frozenset({"number_edit"})
_NEIGHBOURS = 3


def change_number(kind: EditKind, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    phrase = syntax.noun_phrase(head)
    if phrase is None or not (phrase.determiner == NUMBER or phrase.determiner in ENGLISH.bounds):
        return
    old = syntax.lowered[phrase.first_modifier - 1]
    # A second number may be a total or a part of this one.
    if sum(number_value(word) is not None for word in syntax.lowered) > 1:
        return
    for new in choose(_neighbours(old, lower=kind is EditKind.LOWER_NUMBER)):
        yield Change(kind, head, (old, new.text), partial(_splice, phrase, new.text), _BOUNDED)


def _neighbours(word: str, *, lower: bool) -> list[Listed]:
    """Nearby numbers that are as round as this one, and written in the same way."""
    value = number_value(word) or 0
    if word in ENGLISH.numbers:
        spelled = [
            name for name, other in ENGLISH.numbers.items() if other != value and (other < value) == lower
        ]
        return [Listed(name) for name in (spelled[-_NEIGHBOURS:] if lower else spelled[:_NEIGHBOURS])]
    step = 10 ** (len(str(value)) - len(str(value).rstrip("0")))
    if lower and step == value:
        step //= 10
    values = (value + (-step if lower else step) * distance for distance in range(1, _NEIGHBOURS + 1))
    return [Listed(f"{other:,}" if "," in word else str(other)) for other in values if other > 1]


def _splice(phrase: NounPhrase, number: str, variant: Variant) -> Splice | None:
    """A higher bound narrows the phrase just as an adjective would, so it has the noun's mark."""
    index = phrase.first_modifier - 1
    if variant.determiner(phrase) not in ENGLISH.bounds or not variant.keeps(index):
        return None
    return Splice(variant.start(index), variant.end(index), number, variant.mark(phrase.head))
