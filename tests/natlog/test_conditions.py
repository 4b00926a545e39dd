import dataclasses
import re
from functools import partial

import pytest
from msgspec.structs import replace

import monogen
from monogen.natlog import Analysis, EditKind, conclusion, judge, objection_to
from monogen.natlog.conditions import chains
from monogen.natlog.conditions.registry import TESTS, _applying, conditions, objections
from monogen.natlog.drawing import drawn_claims
from monogen.natlog.edit import Word
from monogen.natlog.edits.knowledge import selection
from monogen.natlog.edits.pieces import table
from monogen.natlog.edits.removals import removals
from monogen.natlog.edits.substitutions import substitution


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
    marked = monogen.polarize(replace(sentence, doubts=(), doubt_heads=(), rivals=()))
    doubted = replace(sentence, doubts=(span,) * len(doubt), doubt_heads=((),) * len(doubt))
    analysis = Analysis(dataclasses.replace(marked, sentence=doubted))
    if new:
        is_number = sentence.tokens[span[0]].pos == "CD"
        return analysis, substitution(
            EditKind.LOWER_NUMBER if is_number else EditKind.HYPERNYM, span, Word(new)
        )
    (edit,) = [edit for edit in removals(analysis) if edit.span == span]
    return analysis, edit


OF_PAIRS = {name: stated for name, stated in conditions().items() if "=>" in stated.refuses}
OF_EDITS = [name for name in conditions() if name not in OF_PAIRS]
PROVED = ("entailment", "contradiction")


@pytest.mark.parametrize("name", OF_PAIRS)
def test_a_pair_is_proved_only_without_its_condition(name, monkeypatch):
    stated = OF_PAIRS[name]
    monkeypatch.setattr(
        "monogen.checker.search.judge", partial(judge, with_fluency=stated.about == "fluency")
    )
    assert monogen.label(*stated.allows.split(" => ")).prediction in PROVED
    assert monogen.label(*stated.refuses.split(" => ")).prediction not in PROVED
    monkeypatch.setitem(TESTS, name, lambda *_: False)
    monkeypatch.setattr("monogen.natlog.conditions.registry._applying", _applying.__wrapped__)
    assert monogen.label(*stated.refuses.split(" => ")).prediction in PROVED


def claim_chain(example):
    """The generator's links: to a claim of the last sentence, and then to any narrower last word."""
    passage, hypothesis = example.split(" => ")
    sentences = [Analysis(monogen.polarize(text)) for text in re.split(r"(?<=\.) ", passage)]
    opening, last = hypothesis.removesuffix(".").rsplit(" ", 1)
    (link,) = [link for link in drawn_claims(sentences[-1]) if link.after.text.startswith(opening)]
    links, end = [*selection(sentences, len(sentences) - 1), link], len(link.after.tokens) - 1
    if link.after.text != hypothesis:
        links.append(judge(link.after, substitution(EditKind.HYPONYM, (end - 1, end), Word(last))))
    assert links[-1].after.text == hypothesis
    return links


OF_THE_GENERATOR = ("left behind", "settled elsewhere")  # `label` never builds such a chain


@pytest.mark.parametrize("name", OF_THE_GENERATOR)
def test_a_claim_is_neutral_only_if_the_rest_of_its_premise_does_not_settle_it(name):
    stated = table("chains")[name]
    assert objection_to(claim_chain(stated["refuses"])).name == name
    assert conclusion(claim_chain(stated["allows"])) == "neutral"


@pytest.mark.parametrize("name", [name for name in table("chains") if name not in OF_THE_GENERATOR])
def test_a_chain_is_labelled_only_without_its_condition(name, monkeypatch):
    stated = table("chains")[name]
    label = monogen.label(*stated["allows"].split(" => ")).prediction
    assert label != "unknown"
    assert monogen.label(*stated["refuses"].split(" => ")).prediction != label
    monkeypatch.setitem(chains.TESTS, name, lambda _: False)
    assert monogen.label(*stated["refuses"].split(" => ")).prediction == label


@pytest.mark.parametrize("name", OF_EDITS)
def test_only_the_condition_stops_its_example(name):
    analysis, edit = edit_of(conditions()[name].refuses)
    with_fluency = conditions()[name].about == "fluency"
    link = judge(analysis, edit, with_fluency=with_fluency)
    found = [objection.name for objection in objections(analysis, edit, link.mark, with_fluency=with_fluency)]
    assert (link.objection and link.objection.name, found) == (name, [name])


@pytest.mark.parametrize("name", OF_EDITS)
def test_its_twin_example_is_let_through(name):
    assert judge(*edit_of(conditions()[name].allows), with_fluency=True).objection is None


def test_every_test_is_of_a_stated_condition():
    assert TESTS.keys() == conditions().keys()
