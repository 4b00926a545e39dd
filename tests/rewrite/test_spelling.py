"""What an edit leaves must be written as English is."""

import re
from random import Random

import pytest

import monogen
from monogen.natlog import Analysis
from monogen.natlog.edits.removals import removals
from monogen.rewrite import Options, Rewriter

EVERYTHING = Options(
    is_pooled=True, contradictions=True, equivalents=True, claims=True, max_depth=2, max_pairs=40
)


def written(source):
    marked = monogen.polarize(source)
    pairs = Rewriter().edits_at(marked, 0, len(marked.tokens))
    for seed in range(4):
        pairs += [
            pair
            for group in Rewriter(EVERYTHING).rewrite(marked, Random(seed)).groups
            for pair in group.edits
        ]
    return {text for pair in pairs for text in (pair.text, pair.result)}


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("Tom, who is a doctor, bought a red car.", "Tom is a doctor.", "Tom, is"),
        ("Tom washed some people's cars.", "Tom washed some doctors' cars.", "s's"),
        ("Tom was twice married and twice divorced.", "Tom was twice married.", "twice twice"),
        ("But Tom didn't buy a red car.", "But Tom didn't buy a car.", "(?i)(that|if) but"),
        ("However, Tom didn't buy a red car.", "However, Tom didn't buy a car.", "(?i)(that|if) however"),
        ("Tom was happily married and never divorced.", "Tom was happily married.", "happily never"),
        ('Tom said, "Big dogs barked."', 'Tom said, "Dogs barked."', '"dogs'),
        ("Creatine reached a large muscle.", "Creatine reached a muscle.", "[a-z] Creatine"),
    ],
)
def test_no_broken_sentence_is_written(source, right, wrong):
    texts = written(source)
    assert right in texts
    assert not [text for text in texts if re.search(wrong, text)]


@pytest.mark.parametrize(
    "source",
    [
        "The term ‘widget’ refers to a small tool.",
        "The word “big widget” names a tool.",
        "Tom bought a 'big' car and a ‘small’ boat.",
        "The risk fell (P = 0.04) in the old men.",
    ],
)
def test_no_removal_leaves_a_mark_alone(source):
    analysis = Analysis(monogen.polarize(source))
    texts = [analysis.after(edit).text for edit in removals(analysis)]
    assert texts
    for text in texts:
        assert all(text.count(opener) == text.count(closer) for opener, closer in ("‘’", "“”", "()"))
        assert text.count("'") % 2 == 0
        assert not re.search(r"‘ ?’|“ ?”|' ?'|= ?\)", text)


def test_the_training_recipe_states_an_aside_without_its_comma():
    sources = [f"{name}, who is a doctor, bought a red car." for name in ("Tom", "Mary", "John", "Ann")]
    pairs = list(monogen.generate(sources, recipe={"extends": "training", "fill": 0}))
    assert pairs
    assert not [pair for pair in pairs if ", is" in pair.premise + pair.hypothesis]
