"""Determiners and numerals: reading them, how two are related, and putting one in another's place."""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from monogen.ccg import Node, parse_category
from monogen.ccg.category import NP, N
from monogen.lexicon.inflection import inflect
from monogen.lexicon.quantities import bounds, value_of
from monogen.lexicon.tables import items
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Joined, Piece, Proviso, Retyped, Word
from monogen.natlog.edits.forms import agreement
from monogen.natlog.edits.pieces import Words, gone, path, table
from monogen.polarity import Polarity, Relation
from monogen.syntax import Role, Span

_LONGEST = 6  # tokens
_DETERMINER = parse_category("np/n")
_WEAKER = (
    (Relation.FORWARD, Relation.EQUIVALENT),
    (Relation.REVERSE, Relation.EQUIVALENT),
    (Relation.ALTERNATION, Relation.NEGATION),
)
Counts = tuple[float, float]  # the least and the most


class Determiner(NamedTuple):
    name: str  # its entry in determiners.yaml; for a numeral, "" or "of the"
    counts: Counts | None = None
    noun: str = ""  # a pronoun's own
    is_bare: bool = False  # a numeral with no bound
    halves: Counts | None = None  # its counts in halves, for a measure: "more than two hours" allows 2.5


class Determined(NamedTuple):
    """A noun's determiner as it is written. That of a bare noun has no words."""

    text: str
    span: Span
    meaning: Determiner | None


@lru_cache(1 << 14)
def meaning(text: str) -> Determiner | None:
    known, words = table("determiners"), text.split()
    for name, stated in known["determiners"].items():
        if (text or "some") in items(stated["words"]):
            return Determiner(name, _count(stated["count"]) if "count" in stated else None)
    if text in items(known["pointing"]) + items(known["portions"]):
        return Determiner(text)
    for noun, kinds in known["pronouns"].items():
        for name, texts in kinds.items():
            if text in items(texts) and (plain := meaning(name)):
                return plain._replace(noun=noun)
    name, words = ("of the", words[:-2]) if words[-2:] == ["of", "the"] else ("", words)
    for start in range(len(words)):
        bound, value = bounds().get(" ".join(words[:start]), ""), value_of(" ".join(words[start:]))
        if (bound or not start) and value and value.denominator == 1:
            return Determiner(
                name, _allowed(bound, int(value)), "", not bound, _allowed(bound, 2 * int(value))
            )
    return None


def determined(analysis: Analysis, noun: int) -> Determined:
    """The longest known determiner before the noun and its adjectives, or the pronoun itself."""
    syntax = analysis.syntax
    start = noun - (syntax.words[noun] == "one" and syntax.word(noun - 1) == "no")
    if (own := meaning(text := " ".join(syntax.words[start : noun + 1]))) and own.noun:
        return Determined(text, (start, noun + 1), own)
    first, described = min(syntax.span(noun)[0], noun), syntax.dependents(noun, Role.ATTRIBUTE)
    starts = [syntax.span(each)[0] for each in described]
    openers = syntax.dependents(noun, Role.DETERMINER, Role.POSSESSOR)
    least = max(openers, default=first - 1) + 1
    earliest = max(first - _LONGEST + 2, 0) if syntax.word(first - 1) in ("of", "at least") else first
    for start in range(earliest, first + 1):
        for end in range(min(noun, start + _LONGEST), max(least, start + 1) - 1, -1):
            text = " ".join(syntax.words[start:end])
            if (end in starts or end in (noun, least)) and (found := meaning(text)) and not found.noun:
                return Determined(text, (start, end), found)
    is_bare = not openers and analysis.words.classes[noun] == "n" and not syntax.determiner(noun)
    return Determined(" ".join(syntax.words[first:least]), (first, least), meaning("") if is_bare else None)


def determiner_edit(analysis: Analysis, noun: int, text: str, is_plural: bool | None = None) -> Edit | None:
    """Gives the noun another determiner, number or bound; or puts one pronoun in the place of another."""
    old, new = determined(analysis, noun), meaning(text)
    if old.meaning is None or new is None or old.meaning.noun != new.noun:
        return None
    relation, proviso = compare(*_as_counted(analysis, noun, old.meaning, new))
    span, is_numeral = (old.span[0], noun + 1), {old.meaning.name, new.name} <= {"", "of the"}
    kind, words = EditKind.NUMBER if is_numeral else EditKind.DETERMINER, gone(old.span)
    if new.noun:
        words[noun] = Word(text, NP if len(words) > 1 else None, text)  # "no one" is two words
        return Edit(kind, relation, noun, span, words=tuple(words.items()), proviso=proviso)
    if not (old.text and text):
        kind = EditKind.ADD_DETERMINER if text else EditKind.DELETE_DETERMINER
    if not (phrase := _redetermined(analysis, noun, old.span[0], text, new)):
        return None
    was_plural = analysis.words.is_plural(noun)
    is_plural = was_plural if is_plural is None else is_plural
    if is_plural != was_plural:
        words[noun] = _in_number(analysis.words.lemmas[noun], is_plural)
        relation = _with_number(analysis, span, (old.meaning, new), relation, is_plural)
    if noun not in analysis.quantities:  # the verb of "80%" agrees with what it is a share of
        words |= _agreeing(analysis, noun, old.span[0], is_plural)
    return Edit(kind, relation, noun, span, words=tuple(words.items()), phrases=(phrase,), proviso=proviso)


def _as_counted(
    analysis: Analysis, noun: int, old: Determiner, new: Determiner
) -> tuple[Determiner, Determiner]:
    """A measure is counted in halves."""
    if old.halves and new.halves and (noun in analysis.quantities or "time" in analysis.entry(noun)):
        return old._replace(counts=old.halves), new._replace(counts=new.halves)
    return old, new


def _in_number(lemma: str, is_plural: bool) -> Word:
    lemma, tag = "person" if lemma == "people" else lemma, "NNS" if is_plural else "NN"
    return Word("people" if is_plural and lemma == "person" else inflect(lemma, tag), lemma=lemma, pos=tag)


def _redetermined(
    analysis: Analysis, noun: int, start: int, text: str, new: Determiner
) -> tuple[Node, Piece] | None:
    """The noun phrase, and the same with the new determiner. The old one begins at `start`."""
    own = path(analysis, noun)
    top = next((node for node in reversed(own) if node.category.shape is NP), None)
    core = next((node for node in own[own.index(top) :] if node.category.shape is N), None) if top else None
    if top is None or core is None or top.start < start:
        return None
    tag = "DT" if new.name or " " in text else "CD"
    return top, Joined(Word(text, _DETERMINER, text, tag), core) if text else Retyped(NP, core)


def referent_edit(analysis: Analysis, noun: int, text: str, is_plural: bool) -> Edit | None:
    """*A dog* and *the dog*, taken to be one dog."""
    old = determined(analysis, noun)
    if {old.text, text} == {"a group of", "the group of"} and (edit := determiner_edit(analysis, noun, text)):
        return replace(
            edit, kind=EditKind.REFERENT, relation=Relation.EQUIVALENT, proviso=Proviso.ONE_SITUATION
        )
    other = meaning(old.text if text == "the" else text) if "the" in (text, old.text) else None
    if not (other and other.counts and other.counts[1] == math.inf) or is_plural != analysis.words.is_plural(
        noun
    ):
        return None
    relation = Relation.EQUIVALENT if other.counts[0] == 1 else Relation.FORWARD if text == "the" else None
    if relation and (edit := determiner_edit(analysis, noun, text)):
        return replace(edit, kind=EditKind.REFERENT, relation=relation, proviso=Proviso.ONE_SITUATION)
    return None


def pronoun_like(pronoun: Determined, other: Determined) -> str | None:
    """The pronoun of the same noun that has the other's determiner: *nobody* for *someone* and *no dog*."""
    if pronoun.meaning and other.meaning and other.meaning.name != pronoun.meaning.name:
        texts = table("determiners")["pronouns"][pronoun.meaning.noun].get(other.meaning.name)
        return items(texts)[0] if texts else None
    return None


def _agreeing(analysis: Analysis, noun: int, start: int, is_plural: bool) -> Words:
    syntax = analysis.syntax
    head = next(i for i in (noun, *syntax.above(noun)) if not start <= syntax.governors[i] < noun)
    role, verb = syntax.roles[head], syntax.governors[head]
    is_existential = role is Role.PREDICATE and syntax.word(syntax.subjects.get(verb, -1)) == "there"
    if (role is not Role.SUBJECT and not is_existential) or syntax.dependents(head, Role.CONJUNCT):
        return {}
    return agreement(analysis, verb, "plural" if is_plural else "singular")


def _with_number(
    analysis: Analysis, span: Span, pair: tuple[Determiner, Determiner], relation: Relation, is_plural: bool
) -> Relation:
    """*Some dogs* says that there are several, where no negative is over it. *The dogs* is not *the dog*."""
    singular, plural = pair if is_plural else pair[::-1]
    if singular.name == "neither" or {singular.name, plural.name} & listed("indifferent to number"):
        return relation
    if plural.name == "some" and analysis.marked.span_mark(*span).polarity is not Polarity.DOWN:
        if singular.counts == (1, math.inf):
            return Relation.REVERSE if is_plural else Relation.FORWARD
        return Relation.INDEPENDENT
    return relation if singular.counts else Relation.INDEPENDENT


@lru_cache(1 << 12)
def compare(old: Determiner, new: Determiner) -> tuple[Relation, Proviso]:
    """What holds whether a bare number means "at least" or "exactly" that many."""
    (loose, proviso), (exact, _) = _compared(old, new), _compared(_exact(old), _exact(new))
    is_article = {old.counts, new.counts} == {(1, math.inf)} and "some" in (
        old.name,
        new.name,
    )  # "a" is "one"
    if loose is exact or is_article:
        return loose, proviso
    return next(
        ((weaker, proviso) for weaker, stronger in _WEAKER if {loose, exact} == {weaker, stronger}),
        (loose, Proviso.GUESSED),
    )


def _exact(determiner: Determiner) -> Determiner:
    counts = determiner.counts
    return determiner._replace(counts=(counts[0], counts[0])) if counts and determiner.is_bare else determiner


def _compared(old: Determiner, new: Determiner) -> tuple[Relation, Proviso]:
    for is_given, proviso in ((False, Proviso.NONE), (True, Proviso.NOT_EMPTY)):
        olds, news = _weaker(old, is_given), _weaker(new, is_given)
        forward, reverse = (any(_within(x, y) for x in xs) for xs, y in ((olds, new), (news, old)))
        if forward or reverse:
            both = Relation.EQUIVALENT if reverse else Relation.FORWARD
            return both if forward else Relation.REVERSE, proviso
        if any(_apart(x, y) for x in olds for y in news):
            return Relation.NEGATION if _negates(old, new) else Relation.ALTERNATION, proviso
    return Relation.INDEPENDENT, Proviso.GUESSED


def _weaker(determiner: Determiner, is_given: bool) -> list[Determiner]:
    entries, found = table("determiners")["determiners"], [determiner]
    for each in found:
        own = {"entails": "some"} if each.name.endswith(" of") else {"given": "the"}
        stated = entries.get(each.name, {} if each.counts else own)
        names = items(stated.get("entails", "")) + items(stated.get("given", "")) * is_given
        found += [weaker for name in names if (weaker := meaning(name))]
        if each.name == "of the" and each.counts and each.counts[0]:  # two of the dogs are two dogs
            found += [Determiner("", (each.counts[0], math.inf)), Determiner("some of the")]
    return found


def _within(strong: Determiner, weak: Determiner) -> bool:
    if not (strong.counts and weak.counts):
        return strong.name == weak.name and strong.counts == weak.counts
    return _alike(strong, weak) and weak.counts[0] <= strong.counts[0] and strong.counts[1] <= weak.counts[1]


def _alike(one: Determiner, other: Determiner) -> bool:
    return (one.name == "of the") == (other.name == "of the")


def _apart(one: Determiner, other: Determiner) -> bool:
    if one.counts and other.counts:
        return _alike(one, other) and (one.counts[1] < other.counts[0] or other.counts[1] < one.counts[0])
    return _negates(one, other)


def _negates(one: Determiner, other: Determiner) -> bool:
    if one.counts and other.counts:
        (lowest, low), (high, highest) = sorted((one.counts, other.counts))
        return lowest == 0 and low + 1 == high and highest == math.inf
    entries = table("determiners")["determiners"]
    return any(entries.get(x.name, {}).get("negates") == y.name for x, y in ((one, other), (other, one)))


def _count(stated: str) -> Counts:
    low, high = (math.inf if bound == "*" else int(bound) for bound in stated.split())
    return low, high


def _allowed(bound: str, count: int) -> Counts:
    """Without a bound, a count is at least that many."""
    low = {">": count + 1, "<": 0, "<=": 0}.get(bound, count)
    return low, {"<": count - 1, "<=": count, "=": count}.get(bound, math.inf)
