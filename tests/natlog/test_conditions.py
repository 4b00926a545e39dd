import re

import pytest
from msgspec.structs import replace

import monogen
from monogen.natlog import Analysis, EditKind, judge
from monogen.natlog.conditions import TESTS, conditions, objections
from monogen.natlog.edits import Word
from monogen.natlog.removals import removals
from monogen.natlog.substitutions import substitution


def edit_of(example):
    """The sentence and the edit that the brackets show. A "?" before them stands for the parser's doubt."""
    before, doubt, old, new, after = re.fullmatch(r"(.*?)(\??)\[(.*?)(?: > (.*))?\](.*)", example).groups()
    sentence = next(monogen.parse(before + old + after))
    inside = [
        i
        for i, token in enumerate(sentence.tokens)
        if len(before) < token.end and token.start < len(before + old)
    ]
    span = inside[0], inside[-1] + 1
    analysis = Analysis(monogen.polarize(replace(sentence, doubts=(), doubt_heads=(), rivals=())))
    analysis.sentence = replace(sentence, doubts=(span,) * len(doubt), doubt_heads=((),) * len(doubt))
    if new:
        is_number = sentence.tokens[span[0]].pos == "CD"
        return analysis, substitution(
            EditKind.LOWER_NUMBER if is_number else EditKind.HYPERNYM, span, Word(new)
        )
    (edit,) = [edit for edit in removals(analysis) if edit.span == span]
    return analysis, edit


@pytest.mark.parametrize("name", conditions())
def test_only_the_condition_stops_its_example(name):
    analysis, edit = edit_of(conditions()[name].refuses)
    with_fluency = conditions()[name].about == "fluency"
    link = judge(analysis, edit, with_fluency=with_fluency)
    found = [objection.name for objection in objections(analysis, edit, link.mark, with_fluency=with_fluency)]
    assert (link.objection and link.objection.name, found) == (name, [name])


@pytest.mark.parametrize("name", conditions())
def test_its_twin_example_is_let_through(name):
    assert judge(*edit_of(conditions()[name].allows), with_fluency=True).objection is None


def test_every_test_is_of_a_stated_condition():
    assert TESTS.keys() == conditions().keys()
