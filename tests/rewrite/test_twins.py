from random import Random

import pytest

import monogen
from monogen.natlog import Analysis
from monogen.rewrite import Options, Rewriter
from monogen.rewrite.twins import Variant, moves


def premises(text, **options):
    marked, rewriter = monogen.polarize(text), Rewriter(Options(**options))
    groups = [group for seed in range(10) for group in rewriter.rewrite(marked, Random(seed)).groups]
    return {edit.text for group in groups for edit in group.edits}


@pytest.mark.parametrize("move", moves(), ids=lambda move: move.example[2])
def test_each_move_makes_its_example_and_turns_the_mark(move):
    text, word, expected = move.example
    analysis = Analysis(monogen.polarize(text))
    source, index = Variant(analysis, range(len(analysis.tokens))), analysis.syntax.words.index(word)
    twin = source.moved(move, source.site(index))
    assert twin.analysis.text == expected
    host = analysis.syntax.governors[index]
    before, after = (
        each.analysis.marked.modifier_marks[each.places[host]].polarity for each in (source, twin)
    )
    assert after not in (before, "unknown")


@pytest.mark.parametrize(
    ("text", "twin"),
    [
        ("Tom will buy a red car.", "Tom won't buy a red car."),
        ("Tom bought some red cars.", "Tom didn't buy any red cars."),
        ("Tom can't buy a red car.", "Tom can buy a red car."),
        ("They rented a red canoe.", "Few people rented a red canoe."),
        ("I own a red car.", "Nobody owns a red car."),
        ("There is a red car in the garage.", "There is no red car in the garage."),
    ],
)
def test_a_twin_has_the_forms_that_it_needs(text, twin):
    assert twin in premises(text)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Tom already bought a red car.", "n't already"),
        ("Tom bought a red car and washed it.", "n't"),
        ("Tom sold his friend a red car.", "Nobody"),
        ("Nobody bought a red car.", "n't"),
        ("Tom hasn't bought a red car yet.", "has bought"),
        ("A boy bought a red car.", "A boy didn't"),
    ],
)
def test_a_twin_that_reads_badly_is_not_made(text, wrong):
    made = premises(text)
    assert made
    assert [premise for premise in made if wrong in premise] == []
