"""Whether one noun can stand where another does."""

from collections import Counter
from functools import cache, lru_cache
from math import log1p

from monogen.lexicon.inflection import inflect
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import rows, sets_by_word, word_list
from monogen.lexicon.usage.collocations import anywhere
from monogen.lexicon.usage.contexts import noun_contexts, telling_slot
from monogen.lexicon.usage.noun_groups import Noun, NounGroup
from monogen.lexicon.wordnet import load_wordnet
from monogen.syntax import Role

_BEYOND_DOUBT = 0.97
_BY_KINSHIP, _BY_GROUP = 0.8, 0.65  # how sure it is that a noun suits a context that it was never seen in


def contexts_of(reading: Reading, index: int) -> tuple[str, ...]:
    """The slots of a noun that not every noun can fill."""
    contexts = [c for c in noun_contexts(reading, index) if c not in word_list("open contexts")]
    is_loose = reading.syntax.place(index)[0] in (Role.LOOSE, Role.ROOT, Role.ADVERB, Role.APPOSITION)
    return (*contexts, "unknown") if is_loose else tuple(contexts)


def seen(lemma: str, context: str) -> int:
    return anywhere(lemma, "context")[context]


@lru_cache(1 << 16)
def fit(old: Noun, new: Noun, contexts: tuple[str, ...]) -> float:
    """How sure it is, from 0 to 1, that `new` reads well in the place of `old`."""
    is_close = new.group is old.group and "broad" not in old.notes + new.notes
    is_ladder = new in old.classes or new in old.kinds
    sureness = 1.0 if contexts else _BY_KINSHIP
    for context in contexts:
        slot, _, word = context.partition(" ")
        if seen(new.lemma, context):
            continue
        if slot in ("modifier", "is"):  # "hot tea" is no evidence for "hot iced tea"
            is_compound = " " in new.lemma and slot == "modifier"
            if is_compound or word not in new.group.adjectives:
                return 0
            sureness = min(sureness, _BY_GROUP)
        elif (old.lemma == "person" and slot in ("object", "with")) or context == "before of":
            return 0
        elif (is_close and is_ladder) or (slot == "subject" and new in old.classes):
            sureness = min(sureness, _BY_KINSHIP)  # whatever a dog does, an animal does
        elif _suits_its_class(new, context):
            sureness = min(sureness, _BY_GROUP)
        else:
            return 0
    return sureness


def familiarity(noun: Noun) -> float:
    """A factor from 0.75, for a noun that the corpus lacks, to 1."""
    return min(0.75 + log1p(anywhere(noun.lemma, "as").total()) / 16, 1)


def _suits_its_class(noun: Noun, context: str) -> bool:
    if "broad" in noun.notes:  # "the animal" can be fed, but it cannot be milked
        groups = {kind.group for kind in noun.kinds}
        return 2 * sum(context in members_seen(group) for group in groups) > max(len(groups), 1)
    if any(
        seen(parent.lemma, context)
        for parent in noun.parents
        if parent.group is noun.group and "broad" not in parent.notes
    ):
        return True
    counts = members_seen(noun.group)
    return noun.group.coordinates == "any" and counts[context] >= max(2, counts[""] // 10)


@cache
def members_seen(group: NounGroup) -> Counter[str]:
    """For each context, how many of the group's nouns were seen in it; under the empty one, in any."""
    attested = [contexts for noun in group.members if (contexts := anywhere(noun.lemma, "context"))]
    return Counter(context for contexts in attested for context in ("", *contexts))


def may_join(reading: Reading, index: int, new: Noun) -> bool:
    """Whether `new` suits the noun's determiner, and says nothing that the rest of the sentence does."""
    is_mass = reading.is_mass(index)
    if "source" in new.notes or ("uncounted" in new.notes and not is_mass):
        return False
    number = "mass" if is_mass else "plural" if reading.is_plural(index) else "count"
    if new.countability not in (number, "both") and (is_mass or new.countability != "count"):
        return False
    if "gendered" in new.notes and (
        reading.is_predicate(index) or not word_list("gendered pronouns").isdisjoint(reading.words)
    ):
        return False
    return not overlaps_another(reading, index, new)


def overlaps_another(reading: Reading, index: int, noun: Noun) -> bool:
    """*Some animals are dogs.*"""
    others = (each for other, nouns in reading.listed_nouns.items() if other != index for each in nouns)
    return any(map(noun.overlaps, others))


def clashing_words(reading: Reading, index: int) -> frozenset[str]:
    """What the noun's verb rules out: nobody builds an old house, or grows baked potatoes."""
    verbs = [slot.removeprefix("object ") for slot in noun_contexts(reading, index)]
    verbs += ["be"] if reading.is_predicate(index) else []
    return frozenset().union(*(_clashes().get(verb, ()) for verb in verbs))


@cache
def _clashes() -> dict[str, frozenset[str]]:
    return sets_by_word(rows("usage/clashes.tsv"))


def noun_text(noun: Noun, form: str) -> str:
    return noun.text if noun.countability == "plural" else inflect(noun.text, form)


def has_clear_number(reading: Reading, index: int, noun: Noun) -> bool:
    """Not for *the sheep*, nor for a form that is not ours, such as *persons* or a misspelling."""
    form = reading.form(index)
    if noun_text(noun, form).lower() != reading.words[index]:
        return False
    if noun.countability == "mass":
        return reading.is_mass(index)
    if noun.countability == "count" and form == "NN" and not reading.determiner(index):
        return False  # a title, or a contract's "Customer"
    is_invariant = inflect(noun.lemma, "NNS") == noun.lemma
    return not is_invariant or form == "NNS" or reading.determiner(index) in word_list("singular determiners")


def is_typical(reading: Reading, index: int, noun: Noun) -> bool:
    """Whether a noun that may be meant otherwise stands where its group does: not *soil retains water*."""
    if reading.is_formal and not reading.is_person(index) and _has_unlike_senses(noun):
        return members_seen(noun.group)[telling_slot(reading, index) or "unknown"] > 2  # "we use cookies"
    is_plain = noun.countability != "mass" and "ambiguous" not in noun.notes
    if is_plain and reading.confidence_in(index, noun) >= _BEYOND_DOUBT:
        return True
    return reading.is_person(index) or all(
        max(seen(noun.lemma, context), members_seen(noun.group)[context]) > 1
        for context in contexts_of(reading, index)
        if context.startswith(("object ", "subject ", "with ", "unknown"))
    )


@cache
def _has_unlike_senses(noun: Noun) -> bool:
    """Lesk learned from everyday text, so in formal text it is too sure of the everyday sense."""
    wordnet = load_wordnet()
    own = {wordnet.synset(sense).lexname for sense in noun.senses}
    return any(wordnet.synset(sense).lexname not in own for sense in wordnet.senses(noun.lemma, "n"))
