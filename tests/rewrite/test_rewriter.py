import re
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.ccg import Sentence
from monogen.lexicon.inflection import indefinite_article
from monogen.polarity import Polarity, polarize
from monogen.readers import read
from monogen.rewrite import EditKind, Options, Rewriter

SENTENCES = st.builds(
    "{} {} {}".format,
    st.sampled_from(["Tom", "She", "A boy", "The old man", "Every girl", "Nobody", "Someone", "Three boys"]),
    st.sampled_from(["bought", "saw", "ate", "did n't buy", "will buy", "ca n't see"]),
    st.sampled_from(
        ["an apple .", "some red apples", "the car .", "a dog and a cat .", "a horse in Boston ."]
    ),
)


def texts(outcome):
    return [(edit.text, edit.result) for group in outcome.groups for edit in group.edits]


def check(outcome, max_pairs=40):
    edits = [edit for group in outcome.groups for edit in group.edits]
    assert (outcome.skipped is None) is bool(edits)
    assert 2 * sum(min(len(group.edits), 2) for group in outcome.groups) <= max_pairs
    for edit in edits:
        swapped, (start, end, replacement) = edit.swapped(), edit.difference
        assert (swapped.text, swapped.result) == (edit.result, edit.text)
        assert (
            start < end and replacement and edit.text[:start] + replacement + edit.text[end:] == edit.result
        )
        assert edit.entails + swapped.entails == (edit.mark.polarity is not Polarity.NONMONOTONE)
        for text in (edit.text, edit.result):
            assert not re.search(r"~|  | [.,!?](?!\w)| n't|^ | $", text), text
            for article, word in re.findall(r"(?:^| )(an?|^An?) (\w\S*)", text):
                assert article.lower() == indefinite_article(word), text


@given(sentence=SENTENCES, seed=st.integers(0, 999), max_pairs=st.integers(0, 30))
def test_groups_are_well_formed_and_repeatable(mark, sentence, seed, max_pairs):
    rewriter = Rewriter(Options(max_pairs=max_pairs))
    outcome = rewriter.rewrite(mark(sentence), Random(seed))
    check(outcome, max_pairs)
    assert texts(outcome) == texts(rewriter.rewrite(mark(sentence), Random(seed)))
    assert texts(outcome) == texts(rewriter.rewrite(mark(sentence).sentence, Random(seed)))


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Tom bought a car ?", "not declarative"),
        ("Buy a car .", "not declarative"),
        ("Tom bought a apple .", "odd analysis"),
        ("Tom buy|tv a car .", "odd analysis"),
        ("Tom bought a " + "red " * 60 + "car .", "too long"),
        ("Old dogs like|tv old cats .", "unknown mark"),
        ("Tom bought a car please|adverb .", "not declarative"),
        ("A Muslim bought a car .", "sensitive word"),
        ("It is|tv it .", "nothing to edit"),
    ],
)
def test_skip_reason(mark, sentence, reason):
    assert Rewriter().rewrite(mark(sentence), Random(0)).skipped == reason


def test_sentence_without_derivation():
    marked = polarize(Sentence("1", "", (), error="empty"))
    assert Rewriter().rewrite(marked, Random(0)).skipped == "no derivation"
    assert Rewriter().edits_at(marked, 0, 1) == []


def test_tokenised_text_is_spaced_as_usual(mark):
    outcome = Rewriter().rewrite(mark("Tom did n't buy a car in Paris~,~Texas .", tokenised=True), Random(0))
    check(outcome)
    assert "Tom didn't buy a car in Paris, Texas." in {
        edit.text for group in outcome.groups for edit in group.edits
    }


def test_options_limit_kinds_and_twins(groups):
    found = groups("Tom bought an old car .", kinds=frozenset({EditKind.DELETE_ADJECTIVE}), twins=frozenset())
    assert {(edit.text, edit.result) for group in found for edit in group.edits} == {
        ("Tom bought an old car.", "Tom bought a car.")
    }


@pytest.mark.parametrize("sentence", ["Tom bought a car .", "No dog barked .", "Most dogs barked ."])
@pytest.mark.parametrize("seed", range(5))
def test_the_source_itself_is_among_the_premises(mark, sentence, seed):
    marked = mark(sentence)
    groups = Rewriter().rewrite(marked, Random(seed)).groups
    assert marked.text in {edit.text for group in groups for edit in group.edits}


def test_a_ladder_gives_one_hypothesis_both_labels(groups):
    labels = {}
    for group in groups("Tom bought an old car .", seeds=1):
        for edit in group.edits:
            labels.setdefault(edit.text, set()).add(edit.swapped().entails)
    assert {True, False} in labels.values()


def test_edits_at_keeps_to_the_phrase(mark):
    marked = mark("A boy bought an old car .")
    assert {edit.result for edit in Rewriter().edits_at(marked, 4, 5)} == {
        "A boy bought a car.",
        "A boy bought a very old car.",
    }
    assert all(edit.result.endswith(" bought an old car.") for edit in Rewriter().edits_at(marked, 0, 2))


@pytest.mark.parametrize(
    "path",
    [
        "pmb/layers-4.0.0/train.conll",
        "pmb/silver.parse.tags",
        "parsers/depccg-sick.pl",
        "parsers/candc-rte2.pl",
    ],
)
def test_real_derivations(corpora, path):
    outcomes = [Rewriter().rewrite(polarize(s), Random(0)) for s in islice(read(corpora / path), 500)]
    assert any(outcome.groups for outcome in outcomes)
    for outcome in outcomes:
        check(outcome)
