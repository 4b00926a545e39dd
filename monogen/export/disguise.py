"""Hides the edited words behind made-up words or markers, and states what must be known of them."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

from msgspec.structs import replace

from monogen.export.knowledge import Fact, Term, fact, knowledge
from monogen.export.steps import Step
from monogen.export.wording import wording
from monogen.lexicon.inflection import regular_form

_MARKERS = [f"ent{number}" for number in range(256)]
_MOST_WORDS = 30  # of one item: there must be made-up words to spare, and a drawn byte for each name and fact
_ENDINGS = {"a": "ish", "r": "ly"}
_inflected = lru_cache(maxsize=None)(regular_form)


class Disguise:
    """The names of one item. They are drawn by `key`, so a word has another name in each item."""

    def __init__(self, key: str, *, markers: bool = False) -> None:
        self._markers = markers
        self._pool: list[str] = _MARKERS if markers else wording()["made-up words"]
        self._draws = blake2b(key.encode()).digest()
        self._names: dict[str, str] = {}  # by lemma
        self._forms: dict[str, Term] = {}
        self._facts: list[Fact] = []

    def hide(self, steps: Iterable[Step]) -> bool:
        """False if some step rests on knowledge that cannot be stated, or would hide an operator."""
        operators = []
        for step in steps:
            if not (known := knowledge(step.kind, step.from_, step.to, step.relation)):
                return False
            self._forms |= known.forms
            self._facts += (stated for stated in known.facts if stated not in self._facts)
            operators += " ".join(step.operators + step.passes).split()
        is_small = (
            len(self._forms) < _MOST_WORDS or len({term.lemma for term in self._forms.values()}) < _MOST_WORDS
        )
        return is_small and len(self._facts) < _MOST_WORDS and self._forms.keys().isdisjoint(operators)

    def passage(self, premise: str) -> str:
        """The facts come first, in a drawn order, so that a fact's place does not tell its use."""
        facts = [stated.format(a=self._form(a), b=self._form(b)) for stated, a, b in self._facts]
        if self._markers:
            facts = [stated.replace(" a ent", " an ent") for stated in facts]
        if len(facts) > 1:
            facts = [stated for _, stated in sorted(zip(self._draws[::-1], facts, strict=False))]
        return " ".join([*facts, self.text(premise)])

    def text(self, text: str) -> str:
        if not (text and self._forms):
            return text
        lowered = text.replace("İ", "I").lower()  # the one letter whose lower case is longer
        found = [
            (at, -len(form), form) for form in self._forms if form in lowered for at in _places(form, lowered)
        ]
        shown, done = "", 0
        for at, _, form in sorted(found):
            if at >= done:
                term = self._forms[form]
                name = self._form(term)
                if text[at].isupper() and (not at or not self._is_described(term)):  # or it is a proper name
                    name = name.capitalize()
                shown += self._with_article(text[done:at]) + name
                done = at + len(form)
        return shown + text[done:]

    def step(self, step: Step) -> Step:
        return replace(
            step, from_=self.text(step.from_), to=self.text(step.to), result=self.text(step.result)
        )

    def opposite_rung(self, step: Step) -> tuple[str, str] | None:
        """For a hidden substitution: its new word, and one as far from the old word the other way."""
        known = knowledge(step.kind, step.from_, step.to, step.relation)
        if not (known and known.substitution and step.kind in ("hypernym", "hyponym")):
            return None
        old, new = known.substitution
        rung = new._replace(lemma="")
        self._facts += filter(
            None, [fact(old, rung, "more_specific" if step.kind == "hypernym" else "more_general")]
        )
        return self._form(new), self._form(rung)

    def _is_described(self, term: Term) -> bool:
        return any(term.lemma in (a.lemma, b.lemma) for _, a, b in self._facts)

    def _with_article(self, before: str) -> str:
        """Made-up words all start with a consonant, and markers with a vowel."""
        if before.endswith(("a ", "A ", "an ", "An ")) and (last := before.split()[-1]).lower() in (
            "a",
            "an",
        ):
            return before[: -len(last)] + ("n " if self._markers else " ")
        return before

    def _form(self, term: Term) -> str:
        if not (name := self._names.get(term.lemma, "")):
            draw = self._draws[len(self._names)]
            while (name := self._pool[draw % len(self._pool)]) in self._names.values():
                draw += 1
            self._names[term.lemma] = name
        if term.pos in _ENDINGS:
            return name if self._markers else name + _ENDINGS[term.pos]
        return name if term.tag in ("", "NN", "VB") else _inflected(name, term.tag)


def _places(form: str, text: str) -> list[int]:
    """Where it stands as whole words."""
    places, at = [], text.find(form)
    while at >= 0:
        before, after = text[at - 1] if at else " ", text[at + len(form) : at + len(form) + 1]
        if not (before.isalnum() or after.isalnum() or "-" in (before, after)):
            places.append(at)
        at = text.find(form, at + 1)
    return places
