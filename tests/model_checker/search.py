"""Looks for models in which growing one word's set changes a sentence's truth."""

import random
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from tests.model_checker.logic import MODELS, SIZE, TRUE, both, either, negate

POOL = 400
FEW = MODELS // 16


class Evidence(NamedTuple):
    """How many pairs of models, alike but for a larger set under the word, were found of each kind."""

    gained: int = 0  # false, then true: the word is not down
    lost: int = 0  # true, then false: the word is not up


def _densities(rng):
    return [rng.getrandbits(MODELS) for _ in range(3)]


def _random_set(rng, densities):
    """Each model has its own density, from 1/16 to 15/16, so that both `every` and `no` come out true."""
    members = []
    for _ in range(SIZE):
        member = rng.getrandbits(MODELS)
        for dense in densities:
            coin = rng.getrandbits(MODELS)
            member = member & coin | dense & (member | coin)
        members.append(member)
    return members


def _random_relation(rng, places):
    shared, even = _densities(rng), rng.getrandbits(MODELS)
    relation = []
    for _ in range(SIZE ** (places - 1)):
        own = _densities(rng)
        relation += _random_set(rng, [a & even | b & ~even for a, b in zip(shared, own, strict=True)])
    return relation


@cache
def _pool(places):
    rng = random.Random(places)
    return [_random_relation(rng, places) for _ in range(POOL)]


def _rotated(value, shift):
    return (value >> shift | value << (MODELS - shift)) & TRUE


def _differing(before, after):
    models = 0
    for a, b in zip(before, after, strict=True):
        models |= a ^ b
    return models


class Models:
    """Random models for one sentence. Thorough ones cost more, and favour what random models seldom show."""

    def __init__(self, sentence, rng, *, thorough):
        self._rng, self._thorough = rng, thorough
        self._values, self._parents = {}, {}
        self._evaluate(sentence)

    def _evaluate(self, meaning):
        if meaning.combine is None:
            value = self._rng.choice(_pool(meaning.places))
        else:
            self._parents.update(dict.fromkeys(meaning.parts, meaning))
            value = meaning.combine(*map(self._evaluate, meaning.parts))
            if self._thorough:
                value = self._varied(value)
        self._values[meaning] = value
        return value

    def _varied(self, value):
        """Make it common for a long phrase to be true of several things, and to be false of several."""
        for truths in (value, negate(value)):
            several = reduce(and_, self._rng.sample(truths, min(3, len(truths))))
            if several:
                (value,) = self._multiplied(several, value)
        return value

    def grow(self, word):
        """Grow the word's set, and follow the change up to the sentence."""
        meaning, before = word, self._values[word]
        added = self._rng.choice(_pool(word.places))
        if self._thorough:
            added = both(added, self._rng.choice(_pool(word.places)))
        after = either(before, added)
        while parent := self._parents.get(meaning):
            changed = _differing(before, after)
            if not changed:
                return Evidence()
            if self._thorough:  # follow one direction, or the rarer would die out
                changed = _differing(self._rng.choice([before, after]), both(before, after)) or changed
            if self._thorough or changed.bit_count() < FEW:
                before, after = self._multiplied(changed, before, after)
            untouched = before is self._values[meaning] and not self._thorough
            before = self._values[parent] if untouched else self._with(parent, meaning, before)
            after = self._with(parent, meaning, after)
            meaning = parent
        return Evidence((after[0] & ~before[0]).bit_count(), (before[0] & ~after[0]).bit_count())

    def _with(self, parent, part, value):
        return parent.combine(*[value if other is part else self._values[other] for other in parent.parts])

    def _multiplied(self, chosen, *relations):
        """Copy a few chosen models, such as those in which a change has come this far, over the others.

        A phrase shares no word with the rest of the sentence, so one model's phrase with another's rest is a
        model too. Without this, hardly any random model shows a change from deep in a nest.
        """
        while chosen.bit_count() < MODELS // 4:
            shift = self._rng.randrange(1, MODELS)
            copied = _rotated(chosen, shift) & ~chosen
            kept = TRUE ^ copied
            relations = [
                [value & kept | _rotated(value, shift) & copied for value in each] for each in relations
            ]
            chosen |= copied
        return relations


def search(sentence, words, rng, *, satisfied, rounds):
    """Evidence on each word, from fresh models until `satisfied(word, evidence)` or the rounds run out."""
    found = dict.fromkeys(words, Evidence())
    for attempt in range(rounds):
        if not words:
            break
        models = Models(sentence, rng, thorough=attempt > 0)
        for word in words:
            old, new = found[word], models.grow(word)
            found[word] = Evidence(old.gained + new.gained, old.lost + new.lost)
        words = [word for word in words if not satisfied(word, found[word])]
    return found


def broken_laws(sentence, word, rng):
    """Which of the four laws of unions and intersections fail, in some model, for the word's place."""
    values = {}

    def truth(meaning, own):
        if meaning is word:
            return own
        if meaning.combine is None:
            return values.setdefault(meaning, rng.choice(_pool(meaning.places)))
        return meaning.combine(*[truth(part, own) for part in meaning.parts])

    x, y = rng.sample(_pool(word.places), 2)
    of_x, of_y, of_union, of_meet = (truth(sentence, own)[0] for own in (x, y, either(x, y), both(x, y)))
    holds = {
        "additive": of_union == of_x | of_y,
        "multiplicative": of_meet == of_x & of_y,
        "anti-additive": of_union == of_x & of_y,
        "anti-multiplicative": of_meet == of_x | of_y,
    }
    return {law for law, is_kept in holds.items() if not is_kept}
