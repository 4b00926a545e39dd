"""Template pairs in the manner of Geiger et al. (2018): one multiply-quantified frame, random words.

The frame is ``Q (Adj) N (does not) (Adv) V Q (Adj) N``. Modifiers are intersective, and no noun
phrase is empty.
"""

from importlib.resources import files
from random import Random
from typing import NamedTuple

import yaml

from monogen.pairs import CONTRADICTION, ENTAILMENT, NEUTRAL, LabelledPair

# Each quantifier as "every" or "some" over a scope that it may negate: (is universal, negates).
_QUANTIFIERS = {
    "every": (True, False),
    "some": (False, False),
    "no": (True, True),
    "not every": (False, True),
}


class Frame(NamedTuple):
    """The words in which a premise and its hypothesis may differ. An absent modifier is ""."""

    subject_quantifier: str
    subject_adjective: str
    negated: bool
    adverb: str
    object_quantifier: str
    object_adjective: str

    def text(self, subject: str, verb: str, thing: str) -> str:
        words = (
            *(self.subject_quantifier, self.subject_adjective, subject),
            *(("does not", self.adverb, verb) if self.negated else (self.adverb, f"{verb}s")),
            *(self.object_quantifier, self.object_adjective, thing),
        )
        return " ".join(filter(None, words)).capitalize() + "."

    def normal_form(self, *, denied: bool = False) -> tuple[bool, bool, bool]:
        """With negation pushed inwards: whether subject and object are universal, and the verb negated."""
        subject, first = _QUANTIFIERS[self.subject_quantifier]
        thing, second = _QUANTIFIERS[self.object_quantifier]
        above_object = denied ^ first ^ self.negated
        return subject ^ denied, thing ^ above_object, above_object ^ second


def relation(premise: Frame, hypothesis: Frame) -> str:
    if _entails(premise, hypothesis, denied=False):
        return ENTAILMENT
    return CONTRADICTION if _entails(premise, hypothesis, denied=True) else NEUTRAL


def _entails(premise: Frame, hypothesis: Frame, *, denied: bool) -> bool:
    (subject, thing, negated), wanted = premise.normal_form(), hypothesis.normal_form(denied=denied)
    return (
        negated == wanted[2]
        and _step(subject, wanted[0], premise.subject_adjective, hypothesis.subject_adjective)
        and _step(thing, wanted[1], premise.object_adjective, hypothesis.object_adjective)
        and _step(negated, negated, premise.adverb, hypothesis.adverb)
    )


def _step(from_every: bool, to_every: bool, old: str, new: str) -> bool:
    widens, narrows = new in ("", old), old in ("", new)
    return (from_every and narrows) or (not to_every and widens)


def template_pairs(count: int, seed: int) -> list[LabelledPair]:
    """`count` pairs, with the three labels in equal shares."""
    words = yaml.safe_load(files(__package__).joinpath("template.yaml").read_text("utf-8"))
    random, pairs = Random(seed), list[LabelledPair]()
    while len(pairs) < count:
        kinds = ("subject adjectives", "adverbs", "object adjectives")
        modifiers = [["", *random.sample(words[kind], 2)] for kind in kinds]
        premise, hypothesis = _frame(random, modifiers), _frame(random, modifiers)
        label = relation(premise, hypothesis)
        if premise != hypothesis and label == (ENTAILMENT, NEUTRAL, CONTRADICTION)[len(pairs) % 3]:
            shared = [random.choice(words[kind]) for kind in ("subjects", "verbs", "objects")]
            pairs.append(LabelledPair(premise.text(*shared), hypothesis.text(*shared), label, {}))
    return pairs


def _frame(random: Random, modifiers: list[list[str]]) -> Frame:
    first, adverb, second = (random.choices(choices, (2, 2, 1))[0] for choices in modifiers)
    subject, thing = random.choices(list(_QUANTIFIERS), k=2)
    return Frame(subject, first, random.random() < 0.5, adverb, thing, second)
