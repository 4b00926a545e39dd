"""What the calculator knows about one word: its frame, its operator, and whether it tells of an episode."""

import msgspec

from monogen.ccg import Category
from monogen.lexicon.entries import UNLISTED, Entry, WordClass
from monogen.polarity.context import GENERIC, GENERIC_BARE, NO_SITE, SUBJECT
from monogen.polarity.operators import Effect, Operator
from monogen.syntax.slots import Frame, Takes, frame_of

PLAIN = Operator()
# The other words of "at most three" or "none of the" only hand on what the last one does.
ABSORBED = Operator(complement="morphism", predicate="morphism")
# So do those of "in front of", which is no quantifier.
TRANSPARENT = Operator(complement="morphism", predicate="morphism")


class Word(msgspec.Struct, frozen=True, gc=False):
    text: str  # lower case, in the table's spelling
    frame: Frame
    operator: Operator = PLAIN  # from the operator table, filled in from the word's lexical entry
    name: str | None = None  # of the operator
    lemma: str = ""  # with its particle, or the other words of its preposition
    classes: frozenset[str] = frozenset()
    is_name: bool = False
    entry: Entry = UNLISTED
    word_class: WordClass | None = None  # in which its entry was looked for
    subject_site: int = SUBJECT
    object_site: int = NO_SITE
    subject: Effect | None = None  # on its subject: "was banned", "died out"
    is_of_kinds: bool = False  # it is said of a kind or a total, unless a quantifier counts those
    governs: Entry | None = None  # says what it does to prepositional phrases. None lets them all through
    guards: frozenset[str] = frozenset()  # the prepositions, or "infinitive", that it does not keep upward
    turns_pp: bool = False  # its `object` effect is on its prepositional phrase: "devoid of"
    is_noun: bool = False  # a noun, name or pronoun that takes nothing and does nothing
    is_predicate: bool = False  # a verb, adjective or preposition that modifies nothing
    may_refer: bool = False  # it has a capital, or is a name or a pronoun
    is_preposition: bool = False
    is_amount: bool = False  # with "of", it may be a quantifier: "a tenth of"
    is_condition: bool = False  # it is, or starts, an operator such as "provided that"
    claims_complement: bool = False  # the "to" of "too tired to": it overrules whatever took it as argument


def silent_word(category: Category, operator: Operator, name: str | None) -> Word:
    """The unspoken word behind a change of type."""
    return Word("", frame_of(category), operator, name, turns_pp=True)


def sites(frame: Frame, operator: Operator, classes: frozenset[str]) -> tuple[int, int]:
    """Whether a verb's subject, and its objects, may be generic."""
    is_adjective = frame.category.feature == "adj"
    object_site = GENERIC if operator.generic_object else GENERIC_BARE if is_adjective else NO_SITE
    if frame.category.feature != "dcl":  # without a tense, nothing says that it is an episode
        return SUBJECT | GENERIC, object_site
    features = {slot.category.feature for slot in frame.complements}
    is_past = "<past>" in classes and "<modal>" not in classes
    if features & {"ng", "pt"} and operator.auxiliary:
        return SUBJECT, object_site
    is_copula = operator.copula or (operator.auxiliary and "adj" in features)
    is_located = is_copula and any(slot.takes is Takes.PP for slot in frame.nominals)
    if not (is_past or is_located):
        return SUBJECT | GENERIC, object_site
    return SUBJECT | (GENERIC_BARE if is_copula or operator.generic_object else 0), object_site
