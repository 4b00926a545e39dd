from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import matthews_corrcoef

from benchmarks.experiments.template import Frame, relation, template_pairs
from monogen.models.scoring.scores import score

QUANTIFIERS = {
    "every": lambda kind, scope: (~kind | scope).all(axis=-1),
    "some": lambda kind, scope: (kind & scope).any(axis=-1),
    "no": lambda kind, scope: ~(kind & scope).any(axis=-1),
    "not every": lambda kind, scope: (kind & ~scope).any(axis=-1),
}


@pytest.mark.filterwarnings("ignore:A single label")
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=1, max_size=30))
def test_matthews_correlation_is_scikit_learns(answers):
    gold, predicted = np.array(answers).T
    assert score(gold, predicted)["mcc"] == pytest.approx(matthews_corrcoef(gold, predicted), abs=1e-9)


def test_template_labels_are_those_of_finite_models():
    random, worlds = np.random.default_rng(0), 20_000

    def extensions(*shape):
        return random.random((worlds, *shape)) < random.random((worlds, *(1 for _ in shape)))

    def nouns():
        subsets = {name: extensions(2) for name in "ab"}
        for subset in subsets.values():
            subset[~subset.any(axis=1), random.integers(2)] = True
        return {"": np.ones((worlds, 2), bool), **subsets}

    subjects, things, verb = nouns(), nouns(), extensions(2, 2)
    verbs = {"": verb, "a": verb & extensions(2, 2), "b": verb & extensions(2, 2)}

    def truth(frame):
        scope = QUANTIFIERS[frame.object_quantifier](
            things[frame.object_adjective][:, None], verbs[frame.adverb]
        )
        return QUANTIFIERS[frame.subject_quantifier](subjects[frame.subject_adjective], scope ^ frame.negated)

    frames = [Frame(*f) for f in product(QUANTIFIERS, subjects, (False, True), verbs, QUANTIFIERS, things)]
    truths = {frames[n]: truth(frames[n]) for n in random.choice(len(frames), 60, replace=False)}
    found = Counter()
    for (premise, holds), (hypothesis, follows) in product(truths.items(), repeat=2):
        expected = (
            "entailment" if follows[holds].all() else "neutral" if follows[holds].any() else "contradiction"
        )
        assert relation(premise, hypothesis) == expected, (premise, hypothesis)
        found[expected] += 1
    assert min(found.values()) > 60 and len(found) == 3


def test_template_pairs_are_balanced_and_seeded():
    pairs = template_pairs(30, 1)
    assert set(Counter(pair.label for pair in pairs).values()) == {10}
    assert pairs == template_pairs(30, 1) != template_pairs(30, 2)
    frame = Frame("not every", "shy", True, "gently", "some", "")
    assert frame.text("poet", "lift", "jug") == "Not every shy poet does not gently lift some jug."
