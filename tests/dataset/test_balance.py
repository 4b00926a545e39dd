"""What the weights, the score and the limits promise."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monogen
from monogen.dataset.offers import Batch, Member, Offer
from monogen.dataset.recipe import load_recipe
from monogen.dataset.selection import Selection
from monogen.pairs.keys import digest
from tests.dataset.conftest import PLENTY, SWAPS


def shorter_is_entailed(pairs):
    lengths = [(len(pair.premise.split()), len(pair.hypothesis.split()), pair.label) for pair in pairs]
    rights = [
        (after < before) == (label == "entailment") for before, after, label in lengths if after != before
    ]
    assert len(rights) > 100
    return sum(rights) / len(rights)


def test_length_does_not_tell_the_label_even_without_twins(sentences):
    recipe = SWAPS | {"score": 0, "twins": []}
    balanced, unbalanced = (
        shorter_is_entailed(monogen.generate(sentences, recipe=recipe | {"balance": balance}))
        for balance in (True, False)
    )
    assert abs(balanced - 0.5) <= 0.06 < abs(unbalanced - 0.5)


def test_a_word_that_has_no_twin_does_not_come_to_tell_the_label():
    # A definite has no twin, so "rusty" could only ever be taken out by an entailment.
    things = ["car", "truck", "bicycle", "boat", "knife", "gate", "pipe", "ladder"]

    def removals(recipe):
        pairs = monogen.generate([f"Tom sold the rusty {thing}." for thing in things], recipe=recipe)
        return sum("rusty" in pair.premise and "rusty" not in pair.hypothesis for pair in pairs)

    assert removals(SWAPS | {"score": 0}) <= 2 and removals(PLENTY) >= len(things)


def test_no_pair_is_under_the_least_score(sentences, pairs):
    least = sorted(pair.score for pair in pairs)[len(pairs) // 2]
    kept = monogen.generate(sentences[:20], recipe=PLENTY | {"score": least})
    assert min(pair.score for pair in pairs) < least <= min(pair.score for pair in kept)
    assert min(pair.score for pair in monogen.generate(sentences[:20])) >= load_recipe().score > 0


def offer(number, phenomena, scores):
    """A sentence with one candidate for each score. A line holds the sentence, phenomenon and score."""
    members = []
    for place, score in enumerate(scores):
        key, phenomenon = digest(b"%d %d" % (number, place)), phenomena[(number + place) % len(phenomena)]
        lines = (f"{number} {phenomenon} {score}".encode(),) * 2
        change = digest(b"%d" % ((number * len(scores) + place) % 300))
        members.append(
            Member(key, (key, key), lines, ("entailment", "neutral"), phenomenon, change, 0, False, score)
        )
    return Offer(digest(b"%d" % number), digest(b"%d" % number), members)


def select(recipe, sentences, phenomena=("upward", "downward"), scores=(0.9,) * 4, batch=200):
    selection = Selection(load_recipe(PLENTY | recipe), 0)
    offers = [offer(number, phenomena, scores) for number in range(sentences)]
    batches = (Batch(offers[start : start + batch]) for start in range(0, sentences, batch))
    lines = [*(line for each in batches for line in selection.select(each)), *selection.finish()]
    assert selection.tally.pairs + selection.tally.dropped.total() <= 2 * sentences * len(scores)
    return [(split, *line.decode().split()) for split, line in lines]


def test_a_cap_leaves_the_best_pairs():
    rows = select({"caps": {"source": 4}}, 10, scores=(0.3, 0.95, 0.4, 0.9, 0.2))
    assert Counter(score for *_, score in rows) == {"0.95": 20, "0.9": 20}


def test_the_last_few_pairs_of_a_size_are_found_in_a_large_pool():
    assert len(select({"size": 2 * 4 * 64 + 5}, 600)) == 517


@pytest.mark.parametrize("recipe", [{"caps": {"nonmonotone": 0}}, {"mix": {"upward": 1}}])
def test_a_phenomenon_that_is_left_out_draws_nothing_into_the_test_split(recipe):
    recipe |= {"splits": {"test_per_phenomenon": 6, "validation": 0}}
    rows = select(recipe, 50, ("upward", "nonmonotone"))
    assert Counter(split for split, *_ in rows) == {"test": 6, "train": 48 * 4}


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    size=st.integers(1, 100).map(lambda quarters: 4 * quarters),
    upward=st.sampled_from([0.25, 0.5, 0.75]),
    source=st.integers(4, 9),
    scores=st.lists(st.sampled_from([0.5, 0.8, 0.99]), min_size=4, max_size=6),
    batch=st.integers(1, 50),
)
def test_counts_are_exact_however_the_input_is_batched(size, upward, source, scores, batch):
    recipe = {"size": size, "mix": {"upward": upward, "downward": 1 - upward}, "caps": {"source": source}}
    rows = select(recipe, 300, scores=scores)
    assert Counter(row[2] for row in rows) == {"upward": size * upward, "downward": size * (1 - upward)}
    assert max(Counter(row[1] for row in rows).values()) <= source
    assert select(recipe, 300, scores=scores, batch=batch) == rows


@pytest.mark.parametrize("share", [0.02, 0.2, 0.4])
def test_a_share_is_kept_when_all_candidates_are_alike(share):
    rows = select({"caps": {"nonmonotone": share}}, 300, ("upward", "nonmonotone"))
    assert sum(row[2] == "nonmonotone" for row in rows) <= share * len(rows) + 0.02 * len(rows)
