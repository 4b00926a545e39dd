import pytest

import monogen
from monogen.polarity import polarize
from tests.polarity.building import ARROWS, build


@pytest.mark.parametrize(
    "spec",
    [
        "The:det red↑:adj car↑:n stopped↑:iv",
        "The:det bus↑:n did:do not:adv stop↓:biv",
        "The:det man↑:n who:rel owns↓:tv no:det dog↓:n sang↑:iv",
        "The:det red?:adj cars?:n stopped↑:iv",
        "These:det sheep?:n slept↑:iv",
        "The:det two:adj sheep?:n slept↑:iv",
        "The:det mice?:n slept↑:iv",
        "No:det man↓:n washed↓:tv the:det red?:adj car?:n",
        "Most:det men:n who:rel washed:tv the:det car?:n sang↑:iv",
    ],
)
def test_only_a_singular_definite_in_an_upward_place_keeps_its_referent(spec):
    marked = polarize(build(spec))
    expected = {word for item in spec.split() if (word := item.partition(":")[0])[-1] in ARROWS}
    assert expected <= set(str(marked).split())


def test_a_proof_uses_the_marks_that_are_shown():
    marked = polarize(next(monogen.parse("Tom washed the red car.")))
    assert "red↑ car↑" in str(marked)
    assert monogen.label("Tom washed the red car.", "Tom washed the car.").prediction == "entailment"
