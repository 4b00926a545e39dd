"""Draws sentences, each with a derivation and its truth conditions."""

import random

from tests.model_checker import logic, vocabulary
from tests.model_checker.logic import Meaning
from tests.model_checker.nominals import RAISED_SUBJECT, Nominals
from tests.model_checker.phrases import CONNECTIVES, NEW_CLAUSE, Phrase
from tests.model_checker.trees import ba, coordinated, fa, fc, lx, punctuated, slash, word
from tests.model_checker.verbals import AFTER_VERB, Verbals

MAX_DEPTH = 5
CONDITIONALS = {"if": logic.implies, "whenever": logic.implies, "unless": logic.either}


def draw(seed, number, *, pmb, max_depth=MAX_DEPTH):
    """The same seed and number give the same sentence in the PMB's conventions and in CCGbank's."""
    sentence = Grammar(f"{seed} {number}", pmb).sentence(depth_of(number, max_depth))
    return sentence._replace(tree=punctuated(sentence.tree, "."))


def depth_of(number, max_depth=MAX_DEPTH):
    """How many noun phrases are nested inside the outermost one. Halved, as `auto` goes by parity."""
    return number // 2 % (max_depth + 1)


class Grammar(Nominals, Verbals):
    def __init__(self, seed, pmb):
        self.pmb = pmb
        self.rng = random.Random(seed)  # chooses what is said
        self.style = random.Random(f"{seed} {pmb}")  # chooses among derivations of it
        self.used = set()

    def chance(self, probability):
        return self.rng.random() < probability

    def conjunction(self):
        return self.rng.choice(["and", "or"])

    def fresh(self, words):
        chosen = self.rng.choice([each for each in words if each not in self.used] or words)
        self.used.add(chosen)
        return chosen

    def content(self, category, text, pos, semtag, lemma=None, places=1):
        meaning = Meaning(places=places)
        return Phrase(word(category, text, pos, semtag, lemma, meaning), meaning)

    def sentence(self, depth):
        if self.chance(0.2):
            return self.conditional(depth)
        if self.chance(0.06):
            first, second = self.shared_out(depth)
            return self.clause(first).joined(self.conjunction(), self.clause(second))
        if self.chance(0.03):
            return self.shared_object(depth)
        return self.clause(depth)

    def shared_out(self, depth):
        return (depth, 0) if self.chance(0.5) else (0, depth)

    def clause(self, depth):
        if self.chance(0.05):
            return self.existential(depth)
        first, second = self.shared_out(depth)
        subject = self.noun_phrase(first, NEW_CLAUSE)
        body = self.verb_phrase("dcl", second, NEW_CLAUSE.after(subject))
        raised = self.style.random() < 0.15
        tree = fa(lx(RAISED_SUBJECT, subject.tree), body.tree) if raised else ba(subject.tree, body.tree)
        return Phrase(tree, subject.over(body.meaning))

    def existential(self, depth):
        thing = self.determined(self.rng.choice(vocabulary.AFTER_THERE), depth, NEW_CLAUSE)
        be = word("(s:dcl\\np:thr)/np", "were" if thing.plural else "was", "VBD", "PST", "be")
        return Phrase(
            ba(word("np:thr", "there", "EX", "NIL"), fa(be, thing.tree)), thing.over(logic.EVERYTHING)
        )

    def conditional(self, depth):
        text = self.rng.choice(["if", "if", "unless", "unless", "whenever"])
        first, second = self.shared_out(depth)
        condition = self.clause(first)

        def subordinate(category):
            return fa(word(slash(category, "/", "s:dcl"), text, "IN", "SUB"), condition.tree)

        if self.chance(0.5):
            main = self.clause(second)
            tree = fa(punctuated(subordinate("s/s"), ","), main.tree)
        elif self.chance(0.6):
            main = self.clause(second)
            tree = ba(main.tree, subordinate("s\\s"))
        else:
            # Under a quantified subject, a condition on the verb phrase would have two readings.
            subject, body = self.name(), self.verb_phrase("dcl", second, NEW_CLAUSE)
            main = Phrase(body.tree, subject.over(body.meaning))
            tree = ba(subject.tree, ba(body.tree, subordinate(AFTER_VERB)))
        return Phrase(tree, Meaning(CONDITIONALS[text], (condition.meaning, main.meaning)))

    def shared_object(self, depth):
        """Right node raising: "Tom chased and Mary kicked no dog"."""
        subjects, verbs = (
            [self.name(), self.name()],
            [self.transitive_verb("dcl"), self.transitive_verb("dcl")],
        )
        conjunction, thing = self.conjunction(), self.noun_phrase(depth, NEW_CLAUSE)
        left, right = (fc(lx(RAISED_SUBJECT, s.tree), v.tree) for s, v in zip(subjects, verbs, strict=True))
        done = tuple(subject.over(verb.meaning) for subject, verb in zip(subjects, verbs, strict=True))
        tree = fa(coordinated(left, conjunction, right), thing.tree)
        return Phrase(tree, thing.over(Meaning(CONNECTIVES[conjunction], done)))
