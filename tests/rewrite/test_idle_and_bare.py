import pytest

import monogen
from tests.dataset.conftest import PLENTY


def hypotheses(text):
    return {pair.hypothesis for pair in monogen.generate(text, recipe=PLENTY | {"twins": []})}


@pytest.mark.parametrize(
    "text, shorter",
    [
        ("I leave tomorrow.", "I leave."),
        ("Tom arrives on Monday.", "Tom arrives."),
        ("He was brought up by his uncle.", "He was brought up."),
        ("She was educated in Boston.", "She was educated."),
        ("Each sample underwent full screening (FS).", "Each sample underwent full screening."),
    ],
)
def test_a_bare_verb_or_a_lost_abbreviation_makes_no_pair(text, shorter):
    assert shorter not in hypotheses(text)


@pytest.mark.parametrize(
    "text, shorter",
    [
        ("Tom left yesterday.", "Tom left."),
        ("Tom sings in a choir.", "Tom sings."),
        ("A thief was arrested by Zola.", "A thief was arrested."),
        ("Tom bought a car (a Fiat).", "Tom bought a car."),
    ],
)
def test_their_sound_neighbours_do(text, shorter):
    assert shorter in hypotheses(text)
