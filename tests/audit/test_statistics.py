import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from monogen.audit import bayes
from monogen.audit.features import features_of
from monogen.audit.folds import folds_for
from monogen.audit.links import links_of
from monogen.audit.significance import against_majority, wilson_interval
from monogen.audit.words import words
from monogen.ccg import Sentence, Token, parse_category
from monogen.pairs import LabelledPair
from monogen.parsing.chart.derive import derive
from monogen.system.errors import MonogenError


def pairs_of(edges):
    return [LabelledPair(f"s{a}", f"S{b} .", "neutral", {}) for a, b in edges]


def assert_apart(edges, plan):
    assert sorted(plan.scored) == list(range(len(edges)))
    for train, test in plan.rounds:
        assert not {end for row in train for end in edges[row]} & {end for row in test for end in edges[row]}


def test_streamed_naive_bayes_is_scikit_learns(monkeypatch):
    monkeypatch.setattr(bayes, "_CHUNK", 37)
    random = np.random.default_rng(0)
    labels = np.concatenate([np.sort(random.integers(3, size=400)), random.integers(3, size=400)])
    texts = [" ".join(f"w{n}" for n in random.integers(10 * label, 300, 6)) for label in labels]
    triples = [("x", text, str(label)) for text, label in zip(texts, labels, strict=True)]
    model = make_pipeline(CountVectorizer(analyzer=words), MultinomialNB()).fit(texts[:400], labels[:400])
    figures = bayes.bayes_figures(triples[:400], triples[400:])
    assert figures["probes"]["hypothesis_only"]["accuracy"] == model.score(texts[400:], labels[400:])
    assert bayes.bayes_figures([], triples) is bayes.bayes_figures(triples, []) is None


def test_the_sign_test_and_its_tolerance():
    gold = np.array([0] * 60 + [1] * 40)
    predicted = np.array([1] * 5 + [0] * 75 + [1] * 20)
    result = against_majority(gold, predicted, 0.01)
    assert (result["accuracy"], result["majority"], result["biased"]) == (0.75, 0.6, True)
    assert result["p_value"] == pytest.approx(binomtest(20, 25, alternative="greater").pvalue)
    assert not against_majority(gold, predicted, 0.2)["biased"]


@given(st.integers(0, 50), st.integers(1, 50))
def test_wilson_interval(right, wrong):
    expected = binomtest(right, right + wrong).proportion_ci(method="wilson")
    assert wilson_interval(right, right + wrong) == pytest.approx(tuple(expected), abs=1e-6)


@given(
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 400)), min_size=1, max_size=60), st.integers(-3, 9)
)
def test_no_fold_trains_on_a_sentence_that_it_scores(edges, seed):
    edges += [(1000 + 2 * n, 1001 + 2 * n) for n in range(60)]
    assert_apart(edges, folds_for(pairs_of(edges), seed))


def test_a_giant_component_is_cut_at_little_cost():
    edges = [(n, n + 1) for n in np.random.default_rng(0).permutation(500)]
    plan = folds_for(pairs_of(edges), 0)
    assert_apart(edges, plan)
    assert [(len(train) > 390, len(test)) for train, test in plan.rounds] == [(True, 100)] * 5


def test_pairs_of_one_source_share_a_fold():
    pairs = [LabelledPair(f"p{n}", f"h{n}", "neutral", {}, source=f"s{n % 20}") for n in range(200)]
    assert all(not set(train % 20) & set(test % 20) for train, test in folds_for(pairs, 0).rounds)


def test_shared_hypotheses_fall_back_to_premises_and_say_so():
    plan = folds_for(pairs_of([(n, 900 + k) for n in range(60) for k in range(3)]), 0)
    assert "sharing a premise" in plan.description
    assert all(not set(train // 3) & set(test // 3) for train, test in plan.rounds)
    with pytest.raises(MonogenError, match="too few"):
        folds_for(pairs_of([(1, 2)] * 9), 0)


def test_features():
    assert words("Bo doesn’t.") == words("bo does n't .")
    found = features_of("Bo doesn't own a red car", "Bo doesn't own a car")
    assert found["word overlap"] == (6 / 7, 1)
    assert found["hypothesis contained in premise"] == (True, False)
    assert found["length difference"] == (-1,)
    assert found["position of the changed words"][:2] == (5, 1)
    assert found["word distance"] == (1.2, 2)
    assert found["negation words"] == (1, 1, 0, 1)


def test_links():
    text, categories = "the old dog chased Bo .", r"np/n n/n n (s:dcl\np)/np np ."
    tokens = tuple(Token(word, 0, 0) for word in text.split())
    sentence = Sentence("1", text, tokens, derive([parse_category(name) for name in categories.split()]))
    assert links_of(sentence) == {("dog", "the"), ("dog", "old"), ("chased", "dog"), ("chased", "bo")}
