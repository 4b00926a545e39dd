"""Edits that put a word of one sentence in the place of a related word of another."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from monogen.lexicon.entries.exclusions import excludes
from monogen.lexicon.inflection import inflect
from monogen.lexicon.wordnet import lexnames, load_wordnet
from monogen.lexicon.wordnet.lesk import load_lesk
from monogen.lexicon.wordnet.links import (
    homonyms,
    is_kind_of_its_head,
    listed_above,
    reach,
    senses_under,
    shares,
)
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind, Proviso, Word
from monogen.natlog.edits.determiners import determined, determiner_edit
from monogen.natlog.edits.pieces import gone
from monogen.syntax import Role, Span

_LONGEST = 5  # tokens
# The chance of the narrower word's fitting senses that a proof needs. WordNet cuts verbs' senses finer.
_SURE = {"n": 0.75, "v": 0.3, "a": 0.4, "r": 0.4}
_UNHEARD_OF = 0.001
_SURE_OF_A_HOMONYM, _FAVOURED = 0.9, 2  # and how many times less likely the sentence makes its other senses


class Term(NamedTuple):
    """A word, compound or particle verb."""

    lemma: str
    pos: str  # as in exclusions.tsv
    head: int
    span: Span


def terms(analysis: Analysis, head: int) -> list[Term]:
    """Those that this word heads, longest first."""
    syntax, words, taxonomy = analysis.syntax, analysis.words, analysis.words.vocabulary.taxonomy
    role, lemma, own = syntax.place(head)[0], words.lemmas[head], (head, head + 1)
    pos = words.classes[head] or ("p" if role in (Role.PREPOSITIONAL, Role.PARTICLE) else "n")
    if role is Role.ATTRIBUTE:  # parsers mistake adjectives, participles and nouns for each other here
        return [Term(syntax.words[head], "a", head, own), Term(lemma, "n", head, own)]
    if pos == "n" and not shares(lemma, pos) and shares(syntax.words[head], pos):  # "clothes"
        lemma = syntax.words[head]
    found = [Term("person" if lemma == "people" else lemma, pos, head, own)]
    if pos == "v" and head + 1 in syntax.dependents(head, Role.PARTICLE):
        found.insert(0, Term(words.phrasal_lemma(head), pos, head, (head, head + 2)))
    first = syntax.span(head)[0] if pos == "n" else head
    for start in range(head - 1, max(first, head - _LONGEST) - 1, -1):
        text = " ".join([*syntax.words[start:head], lemma])
        if shares(text, pos) or listed_above(text, pos) or (taxonomy and taxonomy.term(text)):
            found.insert(0, Term(text, pos, head, (start, head + 1)))
    return found


def may_be_related(analysis: Analysis, old: Term, new: Term) -> bool:
    """Quick, and true of all that `lexical_edits` relates."""
    if old.pos != new.pos:
        return False
    return _may_be_linked(old.lemma, new.lemma, old.pos) or _by_taxonomy(analysis, old, new) is not None


@lru_cache(1 << 16)
def _may_be_linked(lemma: str, other: str, pos: str) -> bool:
    (own, above), (its, over) = reach(lemma, pos), reach(other, pos)
    is_compound = lemma.endswith(f" {other}") or other.endswith(f" {lemma}")
    return is_compound or not (own.isdisjoint(over) and its.isdisjoint(above)) or excludes(lemma, other, pos)


def lexical_edits(analysis: Analysis, olds: list[Term], source: Analysis, news: list[Term]) -> Iterator[Edit]:
    """Ways to make one of a word's terms one of those that `source` has in its place."""
    for old in olds:
        for new in news:
            if old.lemma == new.lemma:
                return
            if may_be_related(analysis, old, new):
                head = old.head
                kind, is_sure = _link(analysis, old, source, new)
                words = gone(old.span) | {head: _written(analysis, old, source, new)}
                proviso = Proviso.NONE if is_sure else Proviso.GUESSED
                yield Edit(kind, kind.relation, head, old.span, words=tuple(words.items()), proviso=proviso)


def number_edit(analysis: Analysis, noun: int, is_plural: bool) -> Edit | None:
    """*No dog* becomes *no dogs*."""
    if analysis.words.classes[noun] != "n" or is_plural == analysis.words.is_plural(noun):
        return None
    old = determined(analysis, noun)
    edit = determiner_edit(analysis, noun, old.text, is_plural)
    is_neutral = old.text in ("no", "any", "all")
    return edit and replace(
        edit, kind=EditKind.INFLECTION, proviso=Proviso.NONE if is_neutral else Proviso.GUESSED
    )


def _link(analysis: Analysis, old: Term, source: Analysis, new: Term) -> tuple[EditKind, bool]:
    if kind := _by_taxonomy(analysis, old, new):
        return kind, True
    # In "a hot dog" there is no dog, and `fixed expression` sees only the sentence that is edited.
    is_free = " " in new.lemma or not source.words.is_fixed(new.head)
    up, down = new.lemma in listed_above(old.lemma, old.pos), old.lemma in listed_above(new.lemma, old.pos)
    if up or down:
        kind = EditKind.SYNONYM if up and down else EditKind.HYPERNYM if up else EditKind.HYPONYM
        return kind, is_free or kind is not EditKind.HYPONYM
    if excludes(old.lemma, new.lemma, old.pos):
        return EditKind.EXCLUSION, is_free
    if old.lemma.endswith(f" {new.lemma}"):
        return EditKind.HYPERNYM, is_kind_of_its_head(old.lemma, new.lemma)
    if new.lemma.endswith(f" {old.lemma}"):
        return EditKind.HYPONYM, is_kind_of_its_head(new.lemma, old.lemma)
    (same, under), (as_same, over) = _chances(analysis, old, new), _chances(source, new, old)
    if not any((same, under, over)):  # only rare senses link them
        is_under = not reach(new.lemma, old.pos)[0].isdisjoint(reach(old.lemma, old.pos)[1])
        return EditKind.HYPERNYM if is_under else EditKind.HYPONYM, False
    if max(same, as_same) >= max(under, over):
        return EditKind.SYNONYM, as_same >= _SURE[old.pos] / 3 and _is_meant(analysis, old, same)
    if under > over:
        return EditKind.HYPERNYM, _is_meant(analysis, old, under + same)
    return EditKind.HYPONYM, is_free and _is_meant(source, new, over + as_same)


def _class_of(sense: str) -> str:
    """A plant or animal and its flesh or wood are one thing, as far as a reader's choice of sense goes."""
    name = load_wordnet().synset(sense).lexname
    return "stuff" if name in lexnames("stuff") else name


def _chances(analysis: Analysis, term: Term, other: Term) -> tuple[float, float]:
    """That the term, as it is used, means what the other does; and that it means a kind of that."""
    fitting, chances = senses_under(term.lemma, other.lemma, term.pos), shares(term.lemma, term.pos)
    if not fitting:
        return 0, 0
    if len(chances) > 1 and analysis.words.headword(term.head) == (term.lemma, term.pos):
        name, noun = load_wordnet().canonical, analysis.words.noun(term.head)
        chances = {name(each.sense) or "": each.confidence for each in analysis.words.senses(term.head)}
        best = max(fitting, key=lambda sense: chances.get(sense, 0))
        alike = {name(sense) for sense in noun.senses} if noun and term.lemma not in homonyms() else set()
        is_stuff = _class_of(best) == "stuff" and term.lemma not in homonyms()
        merged = [
            s for s in chances if (best in alike and s in alike) or (is_stuff and _class_of(s) == "stuff")
        ]
        chances[best] = chances.get(best, 0) + sum(chances.pop(s) for s in merged if s not in fitting)
    same = sum(chances.get(sense, _UNHEARD_OF) for sense, is_same in fitting.items() if is_same)
    return same, sum(chances.get(sense, _UNHEARD_OF) for sense in fitting) - same


def _is_meant(analysis: Analysis, term: Term, chance: float) -> bool:
    """Of a homonym, the sentence must speak for the sense, and not only how common it is."""
    if term.pos != "n" or term.lemma not in homonyms():
        return chance >= _SURE[term.pos]
    choice, usual = analysis.words.sense(term.head), load_lesk().candidates(term.lemma, "n")
    is_favoured = any(
        choice and each.name == choice.sense and (1 - choice.confidence) * _FAVOURED < 1 - each.prior
        for each in usual
    )
    return chance >= _SURE_OF_A_HOMONYM and is_favoured


def _by_taxonomy(analysis: Analysis, old: Term, new: Term) -> EditKind | None:
    taxonomy = analysis.words.vocabulary.taxonomy
    if not taxonomy:
        return None
    if taxonomy.entails(old.lemma, new.lemma):
        return EditKind.SYNONYM if taxonomy.entails(new.lemma, old.lemma) else EditKind.HYPERNYM
    return EditKind.HYPONYM if taxonomy.entails(new.lemma, old.lemma) else None


def _written(analysis: Analysis, old: Term, source: Analysis, new: Term) -> Word:
    """The new term in the old one's form."""
    token, text = source.tokens[new.head], source.syntax.text(*new.span)
    if new.span[0] == 0 and token.pos != "NNP":
        text = text[0].lower() + text[1:]
    tag = analysis.words.form(old.head) if old.pos in "nv" else None
    if source.syntax.words[new.head] == new.lemma and source.words.is_plural(new.head):
        return Word(text, lemma=new.lemma, pos="NNS")
    is_mass = tag == "NNS" and source.words.is_mass(new.head) and not source.words.is_plural(new.head)
    if is_mass:  # "noodles" are "food"
        return Word(text, lemma=new.lemma, pos="NN")
    if tag and tag != source.words.form(new.head) and analysis.syntax.roles[old.head] is not Role.ATTRIBUTE:
        text = "people" if (new.lemma, tag) == ("person", "NNS") else inflect(new.lemma, tag)
    return Word(text, lemma=new.lemma)
