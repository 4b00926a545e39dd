"""Which of the three labels two sentences have in random models that respect the words' meanings."""

import random
from functools import cache

from tests.model_checker import logic
from tests.model_checker.chains.language import ABOVE, OPPOSITES
from tests.model_checker.chains.reader import numerals_in, read
from tests.model_checker.search import _random_relation

ROUNDS = 8  # of `logic.MODELS` models each, in which an entailment or a contradiction must hold
MOST_ROUNDS = 300  # in which to find the two models that show a pair to be neutral


class Models(dict):
    """Each word's relation, by the word and its number of places."""

    def __init__(self, seed):
        self.seed = seed

    def __missing__(self, key):
        text, places = key
        relation = _random_relation(random.Random(f"{self.seed} {text}"), places)
        if above := ABOVE.get(text):
            relation = logic.both(
                logic.either(relation, self[f"more of {text}", places]), self[above, places]
            )
        if rival := (OPPOSITES | {"roughly": "gently"}).get(text):
            relation = logic.both(relation, logic.negate(self[rival, places]))
        self[key] = relation
        return relation


models = cache(Models)


def true_label(premise, hypothesis, *, rounds=ROUNDS):
    """Only neutral is certain: no model spoke against the others. With "both", the premise was never true."""
    numerals = numerals_in(premise, hypothesis)
    first, second = read(premise, numerals).value, read(hypothesis, numerals).value
    together = apart = 0
    for number in range(rounds):
        (one,), (other,) = first(models(number)), second(models(number))
        together, apart = together or one & other, apart or one & ~other
        if together and apart:
            return "neutral"
    return "entailment" if together else "contradiction" if apart else "both"
