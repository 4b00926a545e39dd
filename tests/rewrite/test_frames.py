import re
from random import Random

import pytest

import monogen
from monogen.natlog import Analysis
from monogen.rewrite.fillers import choices, filled
from monogen.rewrite.frames import frames, inside
from monogen.rewrite.twins import Variant
from tests.rewrite.test_twins import premises


def variant(text):
    analysis = Analysis(monogen.polarize(text))
    return Variant(analysis, range(len(analysis.tokens)))


@pytest.mark.parametrize("frame", frames(), ids=lambda frame: frame.text)
def test_a_frame_flips_the_phrase_as_often_as_it_says_with_most_of_its_fillers(frame):
    source = variant("She bought a red car.")
    made = [inside(source, frame, filled(frame.text, Random(seed))) for seed in range(10)]
    assert sum(map(bool, made)) >= 7
    for each in filter(None, made):
        mark = each.analysis.marked.marks[each.places[4]]
        assert (mark.polarity, mark.depth) == ("down" if frame.flips % 2 else "up", frame.flips)
        assert re.fullmatch(r"[A-Z][\w', ]* (bought|buy|buying) a red car[\w', ]*\.", each.analysis.text)


@pytest.mark.parametrize(
    ("text", "frame", "expected"),
    [
        ("I own a red car.", "No student slept.", "No student owns a red car."),
        ("He was very tired.", "Few guests slept.", "Few guests were very tired."),
        ("Tom sang and danced.", "He left without sleeping.", "Tom left without singing and dancing."),
        ("We bought some red cars.", "He refused to sleep.", "We refused to buy any red cars."),
        ("The dog barked.", "If he slept, we should talk.", "If the dog barked, we should talk."),
    ],
)
def test_the_phrase_takes_the_forms_that_its_frame_needs(text, frame, expected):
    flipping = next(each for each in frames() if each.flips == 1)
    assert inside(variant(text), flipping, frame).analysis.text == expected


def test_a_frame_that_does_not_flip_as_it_says_is_not_used():
    flipping = next(each for each in frames() if each.flips == 1)
    assert inside(variant("Tom bought a red car."), flipping, "Some guests slept.") is None


def test_frames_are_used_only_where_depth_is_asked_for_and_stacked_only_past_two_flips():
    def has(pattern, **options):
        return any(re.search(pattern, text) for text in premises("Tom bought a red car.", **options))

    assert not has("who |^If")
    assert has("who didn't buy a red car", max_depth=2)
    assert not has("^If .* who ", max_depth=2)
    assert has("^If .* who ", max_depth=4)


def test_no_two_gaps_get_the_same_words():
    for seed in range(200):
        assert len(set(filled("{name} {name} {she}", Random(seed), she=choices("name")[0]).split())) == 3


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("They gathered in a large hall.", r"^(Each|Every|No|Neither|A) \w+ .*gathered"),
        ("They arrived together in a red car.", r"^(Each|Every|No|Neither|A) \w+ .*together"),
        ("She ate some red apples and some green pears.", r"any red apples and"),
        ("He eats anything green.", r"(deny|doubt|If).* eats anything"),
    ],
)
def test_no_frame_changes_how_a_group_or_an_any_is_understood(text, never):
    recipe = {"extends": "training", "fill": 0, "score": 0, "balance": False, "caps": {"source": 200}}
    pairs = [pair for seed in range(4) for pair in monogen.generate(text, recipe=recipe, seed=seed)]
    assert not [pair.premise for pair in pairs if re.search(never, pair.premise)]


def test_no_plural_subject_is_put_before_a_second_verb_with_a_singular_predicate():
    made = premises("Tom bought a red car and became a doctor.", max_depth=4)
    assert made and not [text for text in made if re.search(r"(Few|Some|than \w+) \w+s .*a doctor", text)]


def test_some_stays_inside_a_reported_clause():
    doubted, supposed = (
        next(each for each in frames() if each.text.startswith(w)) for w in ("Nobody {d", "If")
    )
    inner = inside(variant("Tom bought some red cars."), doubted, "Nobody doubts that he slept.")
    assert "bought some red cars" in inside(inner, supposed, "If he slept, we should talk.").analysis.text


def test_a_counted_fruit_is_not_put_for_the_mass_noun():
    made = {text for seed in range(8) for text in generated("Paula ate fruit.", seed)}
    assert made and not [text for text in made if re.search(r"(ate|eat) (\w*berry|lime|fig|apricot)\b", text)]


def generated(text, seed):
    return [
        pair.hypothesis for pair in monogen.generate(text, recipe={"score": 0, "balance": False}, seed=seed)
    ]
