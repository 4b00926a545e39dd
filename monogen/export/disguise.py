"""Hides the edited words behind made-up words or markers, and states what must be known of them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import shake_128
from typing import NamedTuple

from msgspec.structs import replace

from monogen.export.steps import Step
from monogen.export.wording import wording
from monogen.lexicon.entries import entry
from monogen.lexicon.inflection import inflect, regular_form
from monogen.lexicon.wordnet import load_wordnet

SUBSTITUTIONS = frozenset({"hypernym", "hyponym", "synonym", "antonym", "cohyponym", "co_hyponym"})
_LOGICAL = re.compile(r"number|determiner|negation|conjunction|emphasis|inflection")
_TAGS = {"n": ("NN", "NNS"), "v": ("VB", "VBZ", "VBD", "VBN", "VBG")}
_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]+(?:-\w+)*(?![\w-]|['’]t\b)")
_PIECES = re.compile(r"(\w+(?:-\w+)*)")
_ARTICLE = re.compile(r"(?i)^(?:an?|some|any) ")
_MOST_WORDS = 40  # hidden in one item; there are a few more made-up words than this


class Term(NamedTuple):
    lemma: str
    pos: str  # n or v; "a" and "r" for modifiers, which do not inflect
    tag: str = ""


class Disguise:
    """The names of one item. They are drawn by `key`, so a word has another name in each item."""

    def __init__(self, key: str, *, markers: bool = False) -> None:
        self._markers = markers
        self._draws = iter(shake_128(key.encode()).digest(2 * _MOST_WORDS + 8))
        self._unused: list[str] = [] if markers else list(wording()["made-up words"])
        self._names: dict[str, str] = {}  # by lemma
        self._forms: dict[str, str] = {}  # what stands for each hidden form
        self._facts: list[tuple[int, str]] = []

    def hide(self, steps: Iterable[Step]) -> bool:
        """False if some step rests on knowledge that no fact here can state."""
        steps = list(steps)
        operators = {word for step in steps for name in step.operators + step.passes for word in name.split()}
        return all(map(self._hide, steps)) and operators.isdisjoint(self._forms)

    def facts(self) -> str:
        """In a drawn order, so that a fact's place does not tell its use."""
        return " ".join(dict.fromkeys(fact for _, fact in sorted(self._facts)))

    def text(self, text: str) -> str:
        if not self._forms:
            return text
        parts, shown = _PIECES.split(text), list[str]()
        longest = 2 * max(form.count(" ") for form in self._forms) + 1
        at = 1
        shown.append(parts[0])
        while at < len(parts):
            for width in range(min(longest, len(parts) - at - 1), 0, -2):
                if name := self._forms.get("".join(parts[at : at + width]).lower()):
                    if at > 1 and shown[-2].lower() in ("a", "an") and shown[-1] == " ":
                        shown[-2] = shown[-2][0] + "n" * self._markers
                    is_first = at == 1 and parts[at][0].isupper() and text[-1] in '.!?"”'
                    shown += (name.capitalize() if is_first else name, parts[at + width])
                    at += width + 1
                    break
            else:
                shown += parts[at : at + 2]
                at += 2
        return "".join(shown)

    def step(self, step: Step) -> Step:
        return replace(step, from_=self.text(step.from_), to=self.text(step.to))

    def opposite_rung(self, step: Step) -> tuple[str, str] | None:
        """For a hidden substitution: its new word, and one as far from the old word the other way."""
        terms = _terms(step.from_, step.to)
        if not terms or step.kind not in ("hypernym", "hyponym"):
            return None
        old, new = terms
        rung = new._replace(lemma="\0")
        self._state(old, rung, "more_specific" if step.relation == "more_general" else "more_general")
        return self._form(new), self._form(rung)

    def _hide(self, step: Step) -> bool:
        if len(self._names) + len((step.from_ + step.to).split()) + 2 > _MOST_WORDS:
            return False
        if _LOGICAL.search(step.kind):
            return True
        if step.kind in SUBSTITUTIONS and (terms := _terms(step.from_, step.to)):
            for term, written in zip(terms, (step.from_, step.to), strict=True):
                self._conceal(term, _bare(written))
            return self._state(*terms, step.relation)
        old, new = (set(_WORD.findall(text.lower())) for text in (_bare(step.from_), _bare(step.to)))
        if (old - new and new - old) or not (
            step.kind in SUBSTITUTIONS or step.kind.startswith(("add_", "delete_"))
        ):
            return False
        changed = [word for word in _WORD.findall(f"{step.from_} {step.to}".lower()) if word in old ^ new]
        content = [word for word in changed if word not in wording()["function words"]]
        # A phrase that has its own preposition, pronoun or conjunction shows by that how it works.
        is_bare = all(word in content or word in ("a", "an", "very") for word in changed)
        for word in content:
            term = Term(word, "r" if "adverb" in step.kind else "a") if is_bare else _term(word)
            self._conceal(term, word)
            if is_bare:
                self._facts.append(
                    (next(self._draws), wording()["facts"]["modifier"].format(a=self._form(term)))
                )
        return True

    def _conceal(self, term: Term, written: str) -> None:
        """Another step may change the word's form, as "not" does a verb's."""
        for tag in _TAGS.get(term.pos, ()):
            self._forms.setdefault(inflect(term.lemma, tag), self._form(term._replace(tag=tag)))
        self._forms[written] = self._form(term)

    def _state(self, old: Term, new: Term, relation: str) -> bool:
        first, second = (new, old) if relation == "more_specific" else (old, new)
        is_mass = old.tag == "NN" and "mass" in (known := entry(old.lemma, "nouns")) and "count" not in known
        facts = wording()["facts"]["verb" if old.pos == "v" else "mass" if is_mass else "noun"]
        if fact := facts.get("below" if relation.startswith("more_") else relation):
            fact = fact.format(a=self._name(first.lemma), b=self._name(second.lemma))
            self._facts.append((next(self._draws), fact.replace(" a ent", " an ent")))
        return bool(fact)

    def _form(self, term: Term) -> str:
        name = self._name(term.lemma)
        if term.pos in "ar":
            return name if self._markers else name + ("ly" if term.pos == "r" else "ish")
        return name if term.tag in ("NN", "VB") else regular_form(name, term.tag)

    def _name(self, lemma: str) -> str:
        if lemma not in self._names:
            draw = next(self._draws)
            if self._markers:
                while f"ent{draw}" in self._names.values():
                    draw += 1
            self._names[lemma] = f"ent{draw}" if self._markers else self._unused.pop(draw % len(self._unused))
        return self._names[lemma]


def _bare(phrase: str) -> str:
    return _ARTICLE.sub("", phrase.strip(" ,").lower() + " ").strip()


@lru_cache(maxsize=1 << 16)
def _terms(old: str, new: str) -> tuple[Term, Term] | None:
    """The two sides of a substitution. None where one only adds a word to the other: pie, apple pie."""
    old, new = _bare(old), _bare(new)
    if not (old and new) or f" {old} " in f" {new} " or f" {new} " in f" {old} ":
        return None
    wordnet = load_wordnet()
    alike = [(a, b) for a in _readings(old) for b in _readings(new) if (a.pos, a.tag) == (b.pos, b.tag)]
    for a, b in alike:
        lemmas = (a.lemma, b.lemma, a.pos)
        if (
            wordnet.is_kind_of(*lemmas)
            or wordnet.is_kind_of(b.lemma, a.lemma, a.pos)
            or wordnet.are_synonyms(*lemmas)
        ):
            return a, b
    if alike:
        return alike[0]
    # A taxonomy's terms, which WordNet may lack, are nouns.
    tag = "NNS" if all(re.search(r"[^isu]s$", text) for text in (old, new)) else "NN"
    return Term(old, "n", tag), Term(new, "n", tag)


def _term(word: str) -> Term:
    """A word of an added phrase. Only its ending matters."""
    found = next(iter(_readings(word)), None)
    return found or Term(
        word, "r" if word.endswith("ly") else "a" if load_wordnet().senses(word, "a") else "n", "NN"
    )


@lru_cache(maxsize=1 << 16)
def _readings(text: str) -> tuple[Term, ...]:
    """The nouns and verbs that this may be a form of, the commonest first."""
    wordnet = load_wordnet()

    def frequency(term: Term) -> int:
        return sum(count for _, count in wordnet.tag_counts(term.lemma, term.pos))

    def terms() -> Iterator[Term]:
        for pos, tags in _TAGS.items():
            start, _, head = text.rpartition(" ") if pos == "n" else ("", "", text.partition(" ")[0])
            for lemma in wordnet.lemmas(head, pos):
                whole = f"{start} {lemma}".strip() if pos == "n" else lemma + text[len(head) :]
                yield from (Term(whole, pos, tag) for tag in tags if inflect(whole, tag) == text)

    return tuple(sorted(terms(), key=frequency, reverse=True))
