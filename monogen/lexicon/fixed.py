"""Idioms, light verbs and compounds: words whose meaning is not their own."""

from collections.abc import Iterator
from functools import cache

from monogen.lexicon.parts import Part
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import items, read_yaml, word_list
from monogen.lexicon.wordnet import load_wordnet

_LONGEST_PHRASE = 5


def fixed_words(reading: Reading) -> frozenset[int]:
    finders = (
        _compounds,
        _bare_nouns,
        _light_verbs,
        _hyperboles,
        _metaphors,
        _kinds,
        _wordnet_phrases,
        _idioms,
    )
    found = frozenset(index for find in finders for index in find(reading))
    return found.difference(
        verb for verb in found if verb in reading.clauses and _is_spelled_out(reading, verb)
    )


def _is_spelled_out(reading: Reading, verb: int) -> bool:
    """*Go to bed* is fixed within, but the table may know what can follow it."""
    group, complement = reading.verb_group(verb), reading.complement(verb)
    if group is None or complement is None:
        return False
    slot, names = complement
    return bool(names) and group.takes.allows(
        (slot, frozenset(name for name in names if name.startswith("=")))
    )


def _compounds(reading: Reading) -> Iterator[int]:
    for index, part in enumerate(reading.parts):
        if (
            part is Part.PREMODIFIER
            and reading.classes[index] != "a"
            and (reading.classes[index] == "n" or (index and reading.tokens[index].text[:1].isupper()))
        ):
            yield from range(index, (reading.head_from(index) or index) + 1)


def _bare_nouns(reading: Reading) -> Iterator[int]:
    """*Go to school*, *by car*: a count noun without a determiner names no thing."""
    for index, nouns in reading.listed_nouns.items():
        is_bare = reading.phrase_start(index) == index and reading.part(index - 1) is not Part.CONJUNCTION
        is_count = all(noun.countability == "count" or noun.group.name == "meal" for noun in nouns)
        if is_bare and is_count and reading.form(index) == "NN":
            yield index


def _light_verbs(reading: Reading) -> Iterator[int]:
    """*Take a walk*: the noun names the event."""
    for verb, clause in reading.clauses.items():
        noun = clause.object
        if noun is None or reading.classes[noun] != "n" or noun in reading.listed_nouns:
            continue
        if reading.lemmas[verb] in word_list("light verbs"):
            yield verb
            if load_wordnet().senses(reading.lemmas[noun], "v"):
                yield noun


def _hyperboles(reading: Reading) -> Iterator[int]:
    figurative = word_list("figurative in the progressive")
    return (
        verb for verb in reading.clauses if reading.lemmas[verb] in figurative and reading.form(verb) == "VBG"
    )


def _metaphors(reading: Reading) -> Iterator[int]:
    """*She is a fox.*"""
    for verb, clause in reading.clauses.items():
        if clause.object in reading.listed_nouns and clause.subject is not None and clause.object is not None:
            is_of_person = reading.words[verb] in word_list("copulas") and reading.is_person(clause.subject)
            if is_of_person and "anyone" not in reading.groups(clause.object):
                yield clause.object


def _kinds(reading: Reading) -> Iterator[int]:
    """*Two species of owls* counts no owls."""
    for index in range(len(reading.words)):
        if reading.lemmas[index] in word_list("nouns of kind") and reading.word(index + 1) == "of":
            yield from range(index + 2, (reading.head_from(index + 2) or index) + 1)


def _wordnet_phrases(reading: Reading) -> Iterator[int]:
    wordnet = load_wordnet()
    for start, first in enumerate(reading.lemmas):
        if reading.parts[start] is Part.PREMODIFIER:
            first = reading.words[start]
        if not (phrases := wordnet.phrases(first)):
            continue
        text = first
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(reading.words))):
            found = phrases.get(f"{text} {reading.words[end]}") or phrases.get(
                f"{text} {reading.lemmas[end]}"
            )
            if found and _is_used_as(reading, start, end, found):
                yield from range(start, end + 1)
            text = f"{text} {reading.words[end]}"


def _is_used_as(reading: Reading, start: int, end: int, parts_of_speech: str) -> bool:
    if reading.parts[start] is not Part.VERB:
        return parts_of_speech != "v"
    # WordNet has "go to" and "look at" too. A use that our own table describes is literal.
    is_literal = end == start + 1 and reading.verb_group(start) is not None
    return "v" in parts_of_speech and not is_literal


def _idioms(reading: Reading) -> Iterator[int]:
    """A listed idiom's words in order, with nothing but determiners, modifiers and pronouns between."""
    for start, lemma in enumerate(reading.lemmas):
        for idiom in _listed_idioms().get(lemma, ()):
            if not reading.vocabulary.issuperset(idiom):
                continue
            rest = list(idiom)
            for index in range(start + 1, len(reading.words)):
                if rest[0] in (reading.words[index], reading.lemmas[index]):
                    del rest[0]
                elif reading.parts[index] not in (
                    Part.DETERMINER,
                    Part.PREMODIFIER,
                    Part.PRONOUN,
                    Part.POSSESSIVE,
                ) and not reading.is_person(index):
                    break
                if not rest:
                    yield from range(start, index + 1)
                    break


@cache
def _listed_idioms() -> dict[str, list[list[str]]]:
    return {first: [rest.split() for rest in items(cell)] for first, cell in read_yaml("idioms.yaml").items()}
