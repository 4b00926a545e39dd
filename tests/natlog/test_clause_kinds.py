import re

import pytest

import monogen
from monogen.natlog import Analysis, judge
from monogen.natlog.conditions.clause_kinds import mood, traits
from monogen.natlog.edits.pieces import table
from monogen.natlog.edits.removals import removals

KINDS = {**table("clauses")["moods"], **table("clauses")["traits"]}


@pytest.mark.parametrize("name", [name for name, kind in KINDS.items() if "example" in kind])
def test_the_example_of_each_kind_keeps_its_phrase(name):
    before, phrase, after = re.fullmatch(r"(.*)\[(.*)\](.*)", KINDS[name]["example"]).groups()
    analysis = Analysis(monogen.polarize(before + phrase + after))
    root = analysis.syntax.root
    assert name in (mood(analysis, root), *traits(analysis, root))
    (edit,) = [edit for edit in removals(analysis) if analysis.syntax.text(*edit.span) == phrase]
    assert judge(analysis, edit).objection is not None
    assert monogen.label(analysis.text, analysis.after(edit).text).prediction != "entailment"


def test_a_listed_phrase_is_matched_by_whole_words():
    assert "debut" in _traits("Ann saw a red car for the first time.")
    assert "debut" not in _traits("Ann saw the first timetable.")


def _traits(text):
    analysis = Analysis(monogen.polarize(text))
    return set(traits(analysis, analysis.syntax.root))
