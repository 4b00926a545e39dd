import pytest

import monogen
from monogen.natlog import Analysis
from monogen.natlog.openings import opening_claim


@pytest.mark.parametrize(
    ("opening", "rest", "holds"),
    [
        ("Tom won the race", " and he got a medal.", True),
        ("Tom won the race", " and he got a medal in his dreams.", False),
        ("Tom will sell the car", " and he will buy a boat.", True),
        ("Tom will sell the car", " and he will buy a boat if Ann agrees.", False),
        ("Tom found the book", ", which Ann sold.", True),
        ("Tom found the book", ", which Ann sold, very dull.", False),
        ("Two boys bought a car", " and sold a boat.", False),
        ("Tom mixed oil", " and water.", False),
        ("Tom makes", ", and Ann sells, cars.", False),
    ],
)
def test_an_opening_is_asserted_only_if_the_rest_leaves_it_alone(opening, rest, holds):
    source, claim = (Analysis(monogen.polarize(text)) for text in (opening + rest, opening + "."))
    assert (opening_claim(source, claim, len(claim.tokens) - 1) is not None) == holds
