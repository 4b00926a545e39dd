import pytest
from hypothesis import given
from hypothesis import strategies as st

import monogen
from monogen.natlog import Analysis, EditKind, conclusion, judge, proof
from monogen.natlog.edits.removals import removals
from monogen.natlog.spelling import difference


def analysed(text):
    return Analysis(next(monogen.parse(text)))


def without(analysis, words):
    return next(edit for edit in removals(analysis) if analysis.syntax.text(*edit.span) == words)


@pytest.mark.parametrize(
    ("text", "words", "result"),
    [
        ("Tom bought an old car.", "old", "Tom bought a car."),
        ("Old dogs barked.", "Old", "Dogs barked."),
        ("In Boston, a dog barked.", "In Boston", "A dog barked."),
        ("Tom, who is a doctor, smiled.", "who is a doctor", "Tom smiled."),
        ("Tom and Mary are tired.", "Tom", "Mary is tired."),
        ("Tom bought a cat, a dog, and a horse.", "a cat", "Tom bought a dog and a horse."),
        ("Tom bought a cat, a dog, and a horse.", "a dog", "Tom bought a cat and a horse."),
        ("Tom bought a cat, a dog, and a horse.", "a horse", "Tom bought a cat and a dog."),
        ("Tom sang, and Mary danced.", "Tom sang", "Mary danced."),
        ("Tom didn't put a book on the table.", "on the table", "Tom didn't put a book."),
    ],
)
def test_a_removal_leaves_a_sentence_with_its_derivation(text, words, result):
    analysis = analysed(text)
    after = analysis.after(without(analysis, words))
    assert after.text == result
    assert [after.text[token.start : token.end] for token in after.tokens] == [t.text for t in after.tokens]
    assert after.syntax.is_statement
    assert "unknown rule" not in {name for mark in after.marked.marks for name in mark.operators}


def test_edits_chain_and_one_bad_step_makes_the_chain_neutral():
    start = analysed("Every old dog barked loudly.")
    good = judge(start, without(start, "loudly"))
    bad = judge(good.after, without(good.after, "old"))
    labels = [conclusion(links) for links in ([good], [good, bad], [bad.reversed()])]
    assert labels == ["entailment", "neutral", "entailment"]
    steps = proof([good, bad])
    assert [(step.result, step.valid) for step in steps] == [
        ("Every old dog barked.", True),
        ("Every dog barked.", False),
    ]
    assert [start.text[step.start : step.end].strip() for step in steps] == ["loudly", "old"]


def test_a_kinds_inverse_has_the_converse_relation():
    # A claim is only ever drawn from the premise, so its step is never read backwards.
    for kind in set(EditKind) - {EditKind.CLAUSE, EditKind.ASIDE}:
        assert (kind.inverse.inverse, kind.inverse.relation) == (kind, kind.relation.converse)


texts = st.lists(st.sampled_from(["a", "dog", "old", "didn't", ",", "(x)"]), max_size=6).map(" ".join)


@given(texts, texts, st.sampled_from(["", "next", "previous"]))
def test_a_difference_leads_from_one_text_to_the_other(before, after, neighbour):
    start, end, words = difference(before, after, with_neighbour=neighbour)
    assert before[:start] + words + before[end:] == after
