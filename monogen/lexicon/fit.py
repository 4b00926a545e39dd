"""Whether one noun can stand where another does."""

from collections import Counter
from functools import cache, lru_cache
from math import log1p

from monogen.lexicon.collocations import count, load_collocations, noun_contexts
from monogen.lexicon.inflection import inflect
from monogen.lexicon.nouns import Noun, NounGroup
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import rows, sets_by_word, word_list

_BEYOND_DOUBT = 0.97


def contexts_of(reading: Reading, index: int) -> tuple[str, ...]:
    """The slots of a noun that not every noun can fill."""
    contexts = [c for c in noun_contexts(reading, index) if c not in word_list("open contexts")]
    return tuple(contexts) if reading.roles[index] else (*contexts, "unknown")


@lru_cache(1 << 16)
def fit(old: Noun, new: Noun, contexts: tuple[str, ...]) -> float:
    """0 if `new` may read badly in the place of `old`; otherwise 1 or more, the more it is attested there."""
    is_close = new.group is old.group and "broad" not in old.notes + new.notes
    is_ladder = new in old.classes or new in old.kinds
    weight = 1.0
    for context in contexts:
        slot, _, word = context.partition(" ")
        if attested := count("n", new.lemma, context):
            weight += log1p(attested)
        elif slot in ("modifier", "is"):  # "hot tea" is no evidence for "hot iced tea"
            if " " in new.lemma or word not in new.group.additions["adjective"]:
                return 0
        elif old.lemma == "person" and slot in ("object", "with"):
            return 0
        elif slot == "subject" and new in old.classes:  # whatever a dog does, an animal does
            continue
        elif (slot == "before" and word == "of") or not (
            (is_close and is_ladder) or _suits_its_class(new, context)
        ):
            return 0
    return weight


def familiarity(noun: Noun) -> float:
    return 1 + log1p(count("n", noun.lemma, "")) / 2


def _suits_its_class(noun: Noun, context: str) -> bool:
    if "broad" in noun.notes:  # "the animal" can be fed, but it cannot be milked
        groups = {kind.group for kind in noun.kinds}
        return 2 * sum(context in _members_attested(group) for group in groups) > max(len(groups), 1)
    if any(
        count("n", parent.lemma, context)
        for parent in noun.parents
        if parent.group is noun.group and "broad" not in parent.notes
    ):
        return True
    return _members_attested(noun.group)[context] >= max(2, len(noun.group.members) // 12)


@cache
def _members_attested(group: NounGroup) -> Counter[str]:
    """For each context, how many of the group's nouns were seen in it."""
    counts = load_collocations()["n"]
    return Counter(context for noun in group.members for context in counts.get(noun.lemma, ()))


def group_count(group: NounGroup, context: str) -> int:
    return _members_attested(group)[context]


def may_join(reading: Reading, index: int, new: Noun, is_mass: bool, is_plural: bool) -> bool:
    """Whether `new` suits the noun's determiner, and says nothing that the rest of the sentence does."""
    wanted = ("mass", "both") if is_mass else ("count", "both", "plural") if is_plural else ("count", "both")
    if new.countability not in wanted or "source" in new.notes:
        return False
    if "uncounted" in new.notes and not is_mass:
        return False
    if "gendered" in new.notes and (
        reading.is_predicate(index) or not word_list("gendered pronouns").isdisjoint(reading.words)
    ):
        return False
    others = (noun for other, nouns in reading.listed_nouns.items() if other != index for noun in nouns)
    return not any(map(new.overlaps, others))


def clashing_words(reading: Reading, index: int) -> frozenset[str]:
    """What the noun's verb rules out: nobody builds an old house, or grows baked potatoes."""
    verbs = (
        {"object": reading.lemmas[role.governor], "predicate": "be"}.get(role.name, "")
        for role in reading.roles[index]
    )
    return frozenset().union(*(_clashes().get(verb, ()) for verb in verbs))


@cache
def _clashes() -> dict[str, frozenset[str]]:
    return sets_by_word(rows("clashes.tsv"))


def noun_text(noun: Noun, form: str) -> str:
    return noun.text if noun.countability == "plural" else inflect(noun.text, form)


def has_clear_number(reading: Reading, index: int, noun: Noun) -> bool:
    """Not for *the sheep*, nor for a form that is not ours, such as *persons* or a misspelling."""
    form, is_mass = reading.form(index), reading.is_mass(index)
    if noun_text(noun, form).lower() != reading.words[index]:
        return False
    if noun.countability == "mass":
        return is_mass
    is_invariant = inflect(noun.lemma, "NNS") == noun.lemma
    return not is_invariant or form == "NNS" or reading.determiner(index) in word_list("singular determiners")


def is_typical(reading: Reading, index: int, noun: Noun) -> bool:
    """Whether a noun that may be meant otherwise stands where its group does: not *soil retains water*."""
    is_plain = noun.countability != "mass" and "ambiguous" not in noun.notes
    if is_plain and reading.confidence_in(index, noun) >= _BEYOND_DOUBT:
        return True
    return is_in_its_place(reading, index, noun)


def is_in_its_place(reading: Reading, index: int, noun: Noun) -> bool:
    """Whether the corpus has the noun, or its group, with the verb that it goes with here."""
    return "anyone" in reading.groups(index) or all(
        max(count("n", noun.lemma, context), group_count(noun.group, context)) > 1
        for context in contexts_of(reading, index)
        if context.startswith(("object ", "subject ", "with ", "unknown"))
    )
