"""When "and" and "or" mean what they do in logic."""

from collections.abc import Sequence
from typing import NamedTuple

from monogen.polarity.marks import Mark
from monogen.rewrite.edits.change import Choose, Offer
from monogen.rewrite.edits.safety import is_under_negation
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant

LINKS = frozenset({"and", "or", "but", "nor", ","})
FEATURES = {"and": frozenset({"unnegated", "coordination"}), "or": frozenset({"coordination"})}


class _Place(NamedTuple):
    number: int
    is_first: bool
    weight: float


def choose_places(link: str, offers: Sequence[Offer], choose: Choose) -> list[tuple[Offer, bool]]:
    """Coordinates to add, each with whether it goes first.

    Disjuncts that always came last would teach a model that words put in front can only narrow a phrase.
    """
    orders = (False, True) if link == "or" else (False,)
    places = [_Place(number, first, offer.weight) for number, offer in enumerate(offers) for first in orders]
    return [(offers[place.number], place.is_first) for place in choose(places)]


def reads_logically(syntax: Syntax, link: str) -> bool:
    if link == "and":
        return not syntax.holds(ENGLISH.collective)
    # In reported speech, "or" tells what the speaker was unsure of.
    return not (syntax.holds(ENGLISH.free_choice) or syntax.holds(ENGLISH.reporting_verbs))


def is_heard_as_neither(variant: Variant, link: str, mark: Mark) -> bool:
    """As "and" is in "I don't have a dog and a cat"."""
    return link == "and" and is_under_negation(variant, mark)


def distributes_over_objects(syntax: Syntax, verb: int) -> bool:
    return syntax.is_verb(verb) and syntax.verb_lemma(verb) in ENGLISH.distributive_verbs
