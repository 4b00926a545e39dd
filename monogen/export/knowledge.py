"""The words on whose meaning a step rests, and the facts that can stand in for that meaning."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from monogen.export.wording import wording
from monogen.lexicon.entries import entry
from monogen.lexicon.inflection import inflect
from monogen.lexicon.wordnet import load_wordnet

_SUBSTITUTIONS = ("hypernym", "hyponym", "synonym", "exclusion")
_LOGICAL = re.compile(
    r"number|determiner|negation|conjunction|emphasis|inflection|pronoun|"
    r"implicative|voice|dative|order|existential|dual|"
    r"^(?:relative|clause|aside|unasserted|roles|force|figure|delete_sentence)$"
)
_TAGS = {"n": ("NN", "NNS"), "v": ("VB", "VBZ", "VBD", "VBN", "VBG")}
_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]+(?:-\w+)*(?![\w-]|['’]t\b)")
_ARTICLE = re.compile(r"(?i)^(?:an?|some|any) ")


class Term(NamedTuple):
    lemma: str
    pos: str  # n or v; a and r for modifiers, which do not inflect
    tag: str = ""


class Fact(NamedTuple):
    wording: str  # of {a} and {b}
    a: Term
    b: Term


class Knowledge(NamedTuple):
    forms: dict[str, Term]  # what is to be hidden, in lower case
    facts: list[Fact]
    substitution: tuple[Term, Term] | None = None


@lru_cache(maxsize=1 << 15)
def knowledge(kind: str, old: str, new: str, relation: str) -> Knowledge | None:
    """None if the step rests on something that no fact here can state."""
    if _LOGICAL.search(kind):
        return Knowledge({}, [])
    if kind in _SUBSTITUTIONS and (terms := _terms(old, new)):
        stated = fact(*terms, relation)
        return stated and Knowledge(_forms({_bare(old): terms[0], _bare(new): terms[1]}), [stated], terms)
    before, after = (set(_WORD.findall(_bare(text))) for text in (old, new))
    changed = sorted(before ^ after)
    content = [word for word in changed if word not in wording()["function words"]]
    is_one_sided = before.isdisjoint(content) or after.isdisjoint(content)  # though "is" may become "are"
    if not (is_one_sided and kind.startswith((*_SUBSTITUTIONS, "add_", "delete_"))):
        return None
    # A phrase with its own preposition, pronoun or conjunction shows by that how it works.
    if not {*changed} <= {*content, "a", "an", "very"}:
        return Knowledge(_forms({word: _term(word) for word in content}), [])
    modifiers = {word: Term(word, "r" if "adverb" in kind else "a") for word in content}
    return Knowledge(
        modifiers, [Fact(wording()["facts"]["modifier"], term, term) for term in modifiers.values()]
    )


def fact(old: Term, new: Term, relation: str) -> Fact | None:
    first, second = (new, old) if relation == "more_specific" else (old, new)
    is_mass = old.tag == "NN" and "mass" in (known := entry(old.lemma, "nouns")) and "count" not in known
    facts = wording()["facts"][{"v": "verb", "a": "adjective"}.get(old.pos, "mass" if is_mass else "noun")]
    stated = facts.get("below" if relation.startswith("more_") else relation)
    return Fact(stated, first._replace(tag=""), second._replace(tag="")) if stated else None


def _forms(written: dict[str, Term]) -> dict[str, Term]:
    """Another step may change a word's form, as "not" does a verb's."""
    others = (term._replace(tag=tag) for term in written.values() for tag in _TAGS.get(term.pos, ())[::-1])
    return {inflect(term.lemma, term.tag): term for term in others} | written


def _bare(phrase: str) -> str:
    return _ARTICLE.sub("", phrase.strip(" ,").lower() + " ").strip()


def _terms(old: str, new: str) -> tuple[Term, Term] | None:
    """The two sides of a substitution. None where one only adds a word to the other: pie, apple pie."""
    old, new = _bare(old), _bare(new)
    if not (old and new) or f" {old} " in f" {new} " or f" {new} " in f" {old} ":
        return None
    wordnet = load_wordnet()
    alike = [(a, b) for a in _readings(old) for b in _readings(new) if (a.pos, a.tag) == (b.pos, b.tag)]
    for a, b in alike:
        senses = product(wordnet.senses(a.lemma, a.pos), wordnet.senses(b.lemma, b.pos))
        if any(wordnet.is_a(one, other) or wordnet.is_a(other, one) for one, other in senses):
            return a, b
    if all(_frequency(text, "a") > max(_frequency(text, "n"), _frequency(text, "v")) for text in (old, new)):
        return Term(old, "a"), Term(new, "a")
    if alike:
        return alike[0]
    # A taxonomy's terms, which WordNet may lack, are nouns.
    tag = "NNS" if all(re.search(r"[^isu]s$", text) for text in (old, new)) else "NN"
    return Term(old, "n", tag), Term(new, "n", tag)


def _term(word: str) -> Term:
    """A word of an added phrase. Only its ending matters."""
    found = next(iter(_readings(word)), None)
    if found and _frequency(word, "a") > _frequency(found.lemma, found.pos):
        found = None
    return found or Term(
        word, "r" if word.endswith("ly") else "a" if load_wordnet().senses(word, "a") else "n", "NN"
    )


@lru_cache(maxsize=1 << 16)
def _readings(text: str) -> tuple[Term, ...]:
    """The nouns and verbs that this may be a form of, the commonest first."""
    wordnet = load_wordnet()

    def terms() -> Iterator[Term]:
        for pos, tags in _TAGS.items():
            start, _, head = text.rpartition(" ") if pos == "n" else ("", "", text.partition(" ")[0])
            for lemma in wordnet.lemmas(head, pos):
                whole = f"{start} {lemma}".strip() if pos == "n" else lemma + text[len(head) :]
                yield from (Term(whole, pos, tag) for tag in tags if inflect(whole, tag) == text)

    return tuple(sorted(terms(), key=lambda term: _frequency(term.lemma, term.pos), reverse=True))


def _frequency(lemma: str, pos: str) -> int:
    return sum(count + 1 for _, count in load_wordnet().tag_counts(lemma, pos))
