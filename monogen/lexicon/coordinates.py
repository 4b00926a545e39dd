"""Nouns, verb phrases and adjectives that may be joined to a word by *and* or *or*."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import log1p

from monogen.lexicon.additions import STOCK_NAME, Addition, fresh, new_name, ranked
from monogen.lexicon.collocations import count
from monogen.lexicon.fit import (
    contexts_of,
    familiarity,
    fit,
    has_clear_number,
    is_typical,
    may_join,
    noun_text,
)
from monogen.lexicon.inflection import commonness, inflect
from monogen.lexicon.nouns import Noun
from monogen.lexicon.parts import Part
from monogen.lexicon.reading import Reading
from monogen.lexicon.syntax import frame_of
from monogen.lexicon.tables import items, rows
from monogen.lexicon.verb_modifiers import open_verb_group

_MOST_NOUNS = 6
_UNPAIRED = frozenset({"broad", "unpaired"})


def noun_coordinates(reading: Reading, index: int) -> list[Addition]:
    noun = reading.noun(index)
    if noun is None or not (has_clear_number(reading, index, noun) and is_typical(reading, index, noun)):
        return []
    form, is_mass = reading.form(index), reading.is_mass(index)
    # Anyone may be "a dentist or a pilot", but one does not call "a dentist or a pilot".
    takes_any = "anyone" not in reading.groups(index) or reading.is_predicate(index)
    return ranked(
        Addition("noun", text := noun_text(other, form), weight * commonness(text), is_mass, other.text)
        for other, weight in _fitting_peers(noun, contexts_of(reading, index))
        if may_join(reading, index, other, is_mass, form == "NNS")
        and (takes_any or count("n", noun.lemma, f"joined {other.lemma}"))
    )


@lru_cache(1 << 15)
def _fitting_peers(noun: Noun, contexts: tuple[str, ...]) -> list[tuple[Noun, float]]:
    return _best(
        ((other, weight * fit(noun, other, contexts)) for other, weight in _peers(noun)), _MOST_NOUNS
    )


@lru_cache(1 << 12)
def _peers(noun: Noun) -> list[tuple[Noun, float]]:
    """The group's nouns that are no more specific than this one, weighed by how often the two meet."""
    if noun.group.coordinates == "no" or not _UNPAIRED.isdisjoint(noun.notes):
        return []
    weighed = []
    for other in noun.group.members:
        if "source" in other.notes or not _UNPAIRED.isdisjoint(other.notes) or _level(other) > _level(noun):
            continue
        meetings = count("n", noun.lemma, f"joined {other.lemma}")
        if (meetings or noun.group.coordinates != "attested") and not noun.overlaps(other):
            weighed.append((other, familiarity(other) + 4 * log1p(meetings)))
    return _best(weighed, 3 * _MOST_NOUNS)


def _level(noun: Noun) -> int:
    return sum("broad" not in above.notes and above.group is noun.group for above in noun.classes)


def _best(weighed: Iterable[tuple[Noun, float]], most: int) -> list[tuple[Noun, float]]:
    return sorted((entry for entry in weighed if entry[1]), key=lambda entry: -entry[1])[:most]


def verb_coordinates(reading: Reading, index: int) -> Iterator[Addition]:
    if group := open_verb_group(reading, index):
        form, name = reading.form(index), new_name(reading)
        for key, links in (("verb_phrase", ("and", "or")), ("sequel", ("and",))):
            if key == "sequel" and form == "VBG":  # one thing after another cannot be under way at once
                continue
            phrases = (phrase.replace(STOCK_NAME, name) for phrase in group.additions[key])
            found = (Addition("verb_phrase", inflect(p, form), 1.0, lemma=p, links=links) for p in phrases)
            yield from fresh(reading, found)


def adjective_coordinates(reading: Reading, index: int) -> Iterable[Addition]:
    is_bare = not frame_of(reading.categories[index]) and reading.part(index + 1) is Part.EDGE
    copula = index - 1 - (reading.word(index - 1) in ("not", "n't", "n’t"))
    if reading.parts[index] is not Part.ADJECTIVE or not is_bare or copula not in reading.clauses:
        return ()
    subject = reading.groups(reading.clauses[copula].subject)
    for groups, partners in _adjective_partners().get(reading.words[index], ()):
        if not groups.isdisjoint(subject):
            return fresh(reading, partners)
    return ()


@cache
def _adjective_partners() -> dict[str, list[tuple[frozenset[str], list[Addition]]]]:
    found = defaultdict(list)
    for groups, heads, alternatives, companions in rows("adjective_pairs.tsv"):
        additions = [Addition("adjective", partner, 1.0) for partner in items(alternatives)]
        additions += [Addition("adjective", partner, 1.0, links=("and",)) for partner in items(companions)]
        for head in items(heads):
            found[head].append((frozenset(groups.split()), additions))
    return dict(found)
