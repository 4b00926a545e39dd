"""Idioms, light verbs and lexicalised compounds: words whose meaning is not their own."""

from collections.abc import Iterator
from functools import cache

from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import items, word_list
from monogen.lexicon.wordnet import lexnames, load_wordnet
from monogen.lexicon.wordnet.links import shares
from monogen.syntax import Role
from monogen.system.yaml_files import shipped_yaml

_LONGEST_PHRASE = 5
_RARELY = 0.05  # the share of a noun's uses
_BETWEEN = (Role.DETERMINER, Role.ATTRIBUTE, Role.POSSESSOR, Role.MARKER, Role.RECIPIENT)


def fixed_words(reading: Reading) -> frozenset[int]:
    finders = (_compounds, _bare_nouns, _light_verbs, _figures, _wordnet_phrases, _idioms)
    return frozenset(index for find in finders for index in find(reading))


def _compounds(reading: Reading) -> Iterator[int]:
    """A parser makes one token of *hot dog*. The noun table knows which of those are kinds of something."""
    for index, word in enumerate(reading.words):
        if " " in word and reading.classes[index] in ("n", "r"):
            listed = reading.listed_nouns.get(index, ())
            if not any(noun.parents for noun in listed):
                yield index


def _bare_nouns(reading: Reading) -> Iterator[int]:
    """*Go to school*, *by car*: a count noun without a determiner names no thing."""
    for index, nouns in reading.listed_nouns.items():
        is_count = all(noun.countability == "count" for noun in nouns) and "mass" not in reading.entry(index)
        if (
            (is_count or reading.words[index] in word_list("bare nouns"))
            and reading.syntax.roles[index] is Role.OBJECT
            and not (reading.syntax.dependents(index) or reading.is_plural(index))
        ):
            yield index


def _light_verbs(reading: Reading) -> Iterator[int]:
    """*Take a walk*: the noun names the event."""
    wordnet = load_wordnet()
    for verb, noun in reading.syntax.objects.items():
        if reading.lemmas[verb] not in word_list("light verbs") or reading.classes[noun] != "n":
            continue
        lemma = reading.lemmas[noun]
        if noun not in reading.listed_nouns and wordnet.senses(lemma, "v"):
            senses = wordnet.senses(lemma, "n")[:2]
            if any(
                wordnet.synset(sense).lexname in lexnames("named by a light verb's object")
                for sense in senses
            ):
                yield from (verb, noun)


def _figures(reading: Reading) -> Iterator[int]:
    """*You're killing me.* *She is a fox.*"""
    for verb, subject in reading.syntax.subjects.items():
        if reading.lemmas[verb] in word_list("figurative in the progressive"):
            if reading.form(verb) == "VBG" and reading.is_named_person(subject):
                yield verb
        elif reading.is_copula(verb) and reading.is_named_person(subject):
            noun = reading.syntax.dependent(verb, Role.PREDICATE)
            if noun is not None and noun in reading.listed_nouns and _may_be_a_figure(reading, subject, noun):
                yield noun


def _may_be_a_figure(reading: Reading, subject: int, noun: int) -> bool:
    """*Fido is a poodle* is none: that noun is not said of people, and the name may be a dog's."""
    senses = shares(reading.lemmas[noun], "n").items()
    of_people = sum(share for sense, share in senses if load_wordnet().synset(sense).lexname == "noun.person")
    is_plain = of_people > 1 - _RARELY or (
        of_people < _RARELY and reading.syntax.tokens[subject].pos == "NNP"
    )
    return not (reading.is_person(noun) or is_plain)


def _wordnet_phrases(reading: Reading) -> Iterator[int]:
    wordnet = load_wordnet()
    for start, word in enumerate(reading.words):
        text = reading.lemmas[start] if reading.classes[start] == "v" else word
        if not (phrases := wordnet.phrases(text)):
            continue
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(reading.words))):
            longer = f"{text} {reading.words[end]}"
            found = phrases.get(longer) or phrases.get(f"{text} {reading.lemmas[end]}")
            if found and _is_used_as(reading, range(start, end + 1), found):
                yield from range(start, end + 1)
            if longer not in phrases:
                break
            text = longer


def _is_used_as(reading: Reading, span: range, parts_of_speech: str) -> bool:
    """WordNet has *look at* and *pick up* too, but what they allow is for their entries to say."""
    heads = [index for index in span if reading.syntax.governors[index] not in span]
    if len(heads) > 1:
        return False
    if parts_of_speech == "n" and reading.syntax.subjects.get(span[-1]) in span:
        return False  # a cat that sleeps is no "cat sleep"
    if reading.classes[span[0]] == "v":
        return "v" in parts_of_speech and any(reading.classes[index] in ("n", "a") for index in span)
    return parts_of_speech != "v" and not (len(span) == 2 and _is_learned_kind(reading, span[0], span[1]))


def _is_learned_kind(reading: Reading, modifier: int, head: int) -> bool:
    """The user's text has *malignant tumor*, and it is a tumor."""
    word, noun, learned = reading.words[modifier], reading.lemmas[head], reading.vocabulary.learned
    is_attested = any(learned.count(f"{noun}.n", slot, word) for slot in ("adjective", "compound"))
    return is_attested and not is_idiom(word, noun)


def is_idiom(modifier: str, noun: str) -> bool:
    """Whether WordNet has the two as one term that is no kind of the noun's commonest sense."""
    wordnet = load_wordnet()
    senses, first = wordnet.senses(f"{modifier} {noun}", "n"), wordnet.senses(noun, "n")[:1]
    return bool(senses) and not (first and first[0] in wordnet.ancestors(senses[0]))


def _idioms(reading: Reading) -> Iterator[int]:
    """A listed idiom's words in order, with nothing but determiners, modifiers and people between."""
    for start, lemma in enumerate(reading.lemmas):
        for idiom in _listed_idioms().get(lemma, ()):
            if not reading.said.issuperset(idiom):
                continue
            found = [start]
            for index in range(start + 1, len(reading.words)):
                if idiom[len(found) - 1] in (reading.words[index], reading.lemmas[index]):
                    found.append(index)
                elif reading.syntax.roles[index] not in _BETWEEN and not reading.is_named_person(index):
                    break
                if len(found) > len(idiom):
                    yield from found
                    break


@cache
def _listed_idioms() -> dict[str, list[list[str]]]:
    return {
        first: [rest.split() for rest in items(cell)]
        for first, cell in shipped_yaml("lexicon/entries/idioms.yaml").items()
    }
