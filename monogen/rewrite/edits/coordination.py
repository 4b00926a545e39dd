"""When "and" and "or" mean what they do in logic."""

from monogen.polarity.marks import Mark
from monogen.rewrite.edits.safety import is_under_negation
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant

LINKS = frozenset({"and", "or", "but", "nor", ","})
FEATURES = {"and": frozenset({"unnegated", "coordination"}), "or": frozenset({"coordination"})}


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
