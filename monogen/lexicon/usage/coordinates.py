"""Nouns, verbs, verb phrases and adjectives that may be joined to a word by *and* or *or*."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from monogen.lexicon.entries import entry
from monogen.lexicon.inflection import commonness, inflect
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import items, rows, word_list
from monogen.lexicon.usage.additions import Addition, are_akin, evidence, names_a_thing
from monogen.lexicon.usage.collocations import anywhere
from monogen.lexicon.usage.contexts import filler, head_lemma, is_restrictive, telling_slot, verb_use
from monogen.lexicon.usage.fit import (
    contexts_of,
    familiarity,
    fit,
    has_clear_number,
    is_typical,
    may_join,
    noun_text,
)
from monogen.lexicon.usage.noun_groups import Noun
from monogen.lexicon.wordnet import load_wordnet
from monogen.syntax import Role

_MOST_NOUNS = 6
_UNPAIRED = frozenset({"broad", "unpaired"})
_NEVER_MET = 0.7  # for two nouns of a group that the corpus does not join
_VETTED = 0.55


def noun_coordinates(reading: Reading, index: int) -> Iterator[Addition]:
    if reading.syntax.coordination_of(index) is None:
        yield from _learned_nouns(reading, index)
        yield from _listed_nouns(reading, index)


def _listed_nouns(reading: Reading, index: int) -> Iterator[Addition]:
    noun = reading.noun(index)
    if noun is None or not (has_clear_number(reading, index, noun) and is_typical(reading, index, noun)):
        return
    form, is_mass = reading.form(index), reading.is_mass(index)
    # Anyone may be "a dentist or a pilot", but one does not call "a dentist or a pilot".
    takes_any = not reading.is_person(index) or reading.is_predicate(index)
    # "My father or mother" is said, but a speaker knows whether it was "my necklace or my watch".
    is_owned = reading.determiner(index) in word_list("possessives")
    is_plain = not reading.describers(index)  # not "a vest or a white dress"
    fewest = 5 if is_owned else 2 if reading.is_formal else 0 if takes_any and is_plain else 1
    for other, weight in _fitting_peers(noun, contexts_of(reading, index)):
        meetings = reading.corpus.count(f"{noun.lemma}.n", "and", other.lemma)
        if meetings >= fewest and may_join(reading, index, other):
            text = noun_text(other, form)
            # Any two may be alternatives, but one is not in two places at once, nor of two trades.
            is_one = reading.is_predicate(index) or "place" in noun.group.names
            links = ("and", "or") if meetings and not is_one else ("or",)
            yield Addition("noun", text, weight * commonness(text), is_mass, other.text, links)


@lru_cache(1 << 15)
def _fitting_peers(noun: Noun, contexts: tuple[str, ...]) -> list[tuple[Noun, float]]:
    return _best(
        ((other, weight * fit(noun, other, contexts)) for other, weight in _peers(noun)), _MOST_NOUNS
    )


@lru_cache(1 << 12)
def _peers(noun: Noun) -> list[tuple[Noun, float]]:
    """The group's nouns that are no more specific than this one. Those that it was seen with come first."""
    if noun.group.coordinates == "no" or not _UNPAIRED.isdisjoint(noun.notes):
        return []
    meetings, level = anywhere(noun.lemma, "and"), _level(noun)
    weighed = (
        (
            other,
            1 - 0.15 / meetings[other.lemma] if meetings[other.lemma] else _NEVER_MET * familiarity(other),
        )
        for other in noun.group.members
        if (meetings[other.lemma] or (noun.group.coordinates == "any" and _level(other) <= level))
        and "source" not in other.notes
        and _UNPAIRED.isdisjoint(other.notes)
    )
    return [peer for peer in _best(weighed, 3 * _MOST_NOUNS) if not noun.overlaps(peer[0])]


def _level(noun: Noun) -> int:
    return sum("broad" not in above.notes and above.group is noun.group for above in noun.classes)


def _best(weighed: Iterable[tuple[Noun, float]], most: int) -> list[tuple[Noun, float]]:
    return sorted((each for each in weighed if each[1]), key=lambda each: -each[1])[:most]


def _learned_nouns(reading: Reading, index: int) -> Iterator[Addition]:
    """Those that the user's text joins to it, and has in its number and in all its contexts."""
    lemma, learned = head_lemma(reading, index), reading.vocabulary.learned
    if not learned.fillers(f"{lemma}.n", "and") or not names_a_thing(lemma):
        return
    slot, contexts, form = telling_slot(reading, index), contexts_of(reading, index), reading.form(index)
    is_mass = reading.is_mass(index)
    number = "mass" if is_mass else "plural" if form == "NNS" else "count"
    nouns = [each for each, pos in zip(reading.lemmas, reading.classes, strict=True) if pos == "n"]
    for found in evidence(reading, f"{lemma}.n", "and", slot):
        other = found.word
        if (
            found.is_learned
            and found.with_head > (1 if found.in_context else 3)
            and learned.count(f"{other}.n", "as", number)
            and _is_of_its_sort(reading, index, other)
            and all(learned.count(f"{other}.n", "context", context) for context in contexts)
            and not any(are_akin(other, noun, "n") for noun in nouns)
        ):
            yield Addition("noun", inflect(other, form), found.weight, is_mass, other)


def _is_of_its_sort(reading: Reading, index: int, other: str) -> bool:
    """Whether `other` names a thing of the noun's broad class, and is counted as the noun is."""
    features = entry(other, "nouns")
    return (
        len(_lexnames(head_lemma(reading, index)) | _lexnames(other)) <= 1
        and ("mass" if reading.is_mass(index) else "count") in features
        and names_a_thing(other)
        and other not in word_list("plurals")
        and ("person" in features) == reading.is_person(index)
    )


def _lexnames(noun: str) -> set[str]:
    """The broad class of its commonest sense, if WordNet has it."""
    wordnet = load_wordnet()
    return {wordnet.synset(sense).lexname for sense in wordnet.senses(noun, "n")[:1]}


def verb_coordinates(reading: Reading, verb: int) -> Iterator[Addition]:
    """One verb that shares the object: *copy or distribute the software*."""
    syntax, lemma = reading.syntax, reading.phrasal_lemma(verb)
    if verb not in syntax.objects or syntax.coordination_of(verb) is not None:
        return
    if not reading.is_open(verb) or not _is_deed(lemma):
        return
    for found in evidence(reading, f"{lemma}.v", "and", verb_use(reading, verb)):
        other = found.word
        if found.in_context > (not found.is_learned) and _is_deed(other) and not are_akin(lemma, other, "v"):
            yield Addition("verb", inflect(other, reading.form(verb)), found.weight, lemma=other)


def _is_deed(verb: str) -> bool:
    return " " not in verb and "agentive" in entry(verb, "verbs") and verb not in word_list("light verbs")


def verb_phrase_coordinates(reading: Reading, verb: int) -> Iterator[Addition]:
    is_main = reading.syntax.roles[verb] in (Role.ROOT, Role.COMPLEMENT, Role.RELATIVE)
    if is_main and not reading.is_formal and (group := reading.verb_group(verb)):
        form = reading.form(verb)
        for key, links in (("verb_phrase", ("and", "or")), ("sequel", ("and",))):
            if key != "sequel" or form != "VBG":  # one thing after another cannot be under way at once
                for phrase in group.additions[key]:
                    yield Addition("verb_phrase", inflect(phrase, form), _VETTED, lemma=phrase, links=links)


def adjective_coordinates(reading: Reading, index: int) -> Iterator[Addition]:
    if not reading.is_bare_predicate(index):
        return
    word, subject = reading.words[index], reading.syntax.subjects.get(reading.syntax.governors[index])
    if not reading.is_formal:
        names = reading.groups(subject)
        lines = _adjective_partners().get(word, ())
        yield from next((partners for groups, partners in lines if not groups.isdisjoint(names)), ())
    for found in evidence(reading, f"{reading.lemmas[index]}.a", "and", filler(reading, subject)):
        is_sure = found.is_learned and (found.in_context or found.with_head > 1)
        if (
            is_sure
            and is_restrictive(entry(found.word, "adjectives"))
            and not are_akin(word, found.word, "a")
        ):
            yield Addition("adjective", found.word, found.weight, links=("and",))


@cache
def _adjective_partners() -> dict[str, list[tuple[frozenset[str], list[Addition]]]]:
    found = defaultdict(list)
    for groups, heads, alternatives, companions in rows("usage/adjective_pairs.tsv"):
        additions = [Addition("adjective", partner, 0.75) for partner in items(alternatives)]
        additions += [Addition("adjective", partner, 0.75, links=("and",)) for partner in items(companions)]
        for head in items(heads):
            found[head].append((frozenset(groups.split()), additions))
    return dict(found)
