from statistics import fmean

import pytest

from monogen.polarity import Polarity
from monogen.rewrite import EditKind, TwinKind
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.twins import Plan, build_twin, main_clause
from monogen.rewrite.twins.moves import moves_of

NOUN_EDITS = frozenset({EditKind.HYPONYM, EditKind.ADD_ADJECTIVE})


@pytest.fixture
def twins(groups):
    def twins(sentence, *kinds):
        found = groups(sentence, twins=frozenset(map(TwinKind, kinds)))
        return {edit.text for group in found for edit in group.edits if edit.twin}

    return twins


@pytest.mark.parametrize(
    "move",
    [move for kind in TwinKind for move in moves_of(kind) if move.pattern],
    ids=lambda move: move.pattern,
)
def test_every_pattern_does_what_it_claims(mark, move):
    marked = mark("A boy bought a car .")
    boy, car = 1, 4
    noun = car if "subject" in move.unless else boy
    clause = main_clause(Syntax(marked, marked.sentence.derivation))
    twin = build_twin(clause, Plan((move,), noun, "three", "guest"), None)
    if move.kind is TwinKind.DETERMINER:
        assert twin.mark(noun).polarity is move.noun
    if not move.negator:
        assert twin.mark(car).polarity is move.scope
    for token in twin.marked.tokens:
        assert twin.marked.text[token.start : token.end] == token.text


@pytest.mark.parametrize(
    ("sentence", "kind", "twin"),
    [
        ("Tom owns a dog .", "negation", "Tom doesn't own a dog."),
        ("They bought some apples .", "negation", "They didn't buy any apples."),
        ("Tom bought a car .", "negation", "Tom never bought a car."),
        ("I 'm|progressive eating|(s:ng\\np)/np an apple .", "negation", "I'm not eating an apple."),
        ("He 's|perfect bought|(s:pt\\np)/np a car .", "negation", "He hasn't bought a car."),
        ("Tom will buy a car .", "negation", "Tom won't buy a car."),
        ("Tom does n't own any dogs .", "negation", "Tom owns some dogs."),
        ("Tom ca n't see a dog .", "negation", "Tom can see a dog."),
        ("The dog barked .", "determiner", "No dog barked."),
        ("The dog barked .", "determiner", "All the dogs barked."),
        ("The owl slept .", "determiner", "An owl slept."),
        ("A girl is|progressive singing|s:ng\\np .", "determiner", "No girls are singing."),
        ("Tom bought three books .", "determiner", "Tom bought at most three books."),
        ("Tom bought a car .", "determiner", "Tom didn't buy any cars."),
        ("The dog barked .", "determiner", "Some dogs didn't bark."),
        ("Tom bought a car .", "verb", "Tom bought a car without any help."),
        ("Tom owns a dog .", "subject", "Every student owns a dog."),
        ("I have a dog .", "subject", "Nobody has a dog."),
        ("He 's|progressive eating|(s:ng\\np)/np an apple .", "subject", "Few people are eating an apple."),
        ("Tom owns a dog .", "restrictor", "I don't know anyone who owns a dog."),
        ("Tom bought some apples .", "verb", "Tom left without buying any apples."),
        ("Someone bought a car .", "embedding", "I doubt that anyone bought a car."),
        ("She owns a dog .", "condition", "If she owns a dog, then I was wrong."),
    ],
)
def test_twin_is_grammatical(twins, sentence, kind, twin):
    assert twin in twins(sentence, kind)


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("Tom already|(s\\np)/(s\\np) bought a car .", "negation"),
        ("A dog barked .", "negation"),
        ("Tom did n't buy a car yet .", "negation"),
        ("Tom bought a car for|vprep his son .", "subject"),
        ("Tom owns a dog .", "verb"),
        ("Tom will buy a car .", "condition"),
        ("I bought a car .", "condition"),
        ("Tom already|(s\\np)/(s\\np) bought a car .", "embedding"),
        ("A boy washed his car and sang .", "determiner"),
    ],
)
def test_unnatural_twin_is_not_made(twins, sentence, kind):
    assert twins(sentence, kind) == set()


def test_marks_are_computed_afresh(groups):
    found = groups("A girl is|progressive singing|s:ng\\np .", seeds=150)
    negated = [edit for group in found for edit in group.edits if edit.text == "A girl isn't singing."]
    polarities = {(edit.start < len("A girl"), edit.mark.polarity) for edit in negated}
    assert polarities == {(True, Polarity.UP), (False, Polarity.DOWN)}


def test_twins_vary(groups):
    edits = [edit for group in groups("Tom bought a car .") for edit in group.edits]
    assert {kind for edit in edits for kind in edit.twin} == set(TwinKind)
    assert {edit.mark.depth for edit in edits} >= {0, 1, 2}
    assert len({edit.phenomenon for edit in edits}) == 5
    downward = [edit.text.lower() for edit in edits if edit.mark.polarity is Polarity.DOWN]
    assert any("n't" not in text and "no" not in text and "never" not in text for text in downward)


def test_a_sentence_with_little_to_edit_gets_a_stand_in_subject(groups):
    edits = [edit for group in groups("He opened|tv something .") for edit in group.edits]
    assert any(edit.text.startswith("No ") and edit.twin[0] is TwinKind.SUBJECT for edit in edits)
    assert groups("He opened|tv something .", twins=frozenset({TwinKind.NEGATION}), kinds=NOUN_EDITS) == []


def test_the_place_of_an_edit_does_not_give_its_polarity_away(groups):
    edits = [edit for group in groups("Tom bought a car .", seeds=100) for edit in group.edits]
    up, down = (
        fmean(len(edit.text[: edit.start].split()) for edit in edits if edit.mark.polarity is polarity)
        for polarity in (Polarity.UP, Polarity.DOWN)
    )
    assert abs(up - down) < 1
