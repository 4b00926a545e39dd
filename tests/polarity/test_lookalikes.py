"""Sentences that only look like a construction that has marks, each beside one that is."""

import pytest

import monogen
from monogen.polarity import load_operators
from monogen.polarity.examples import failed_examples
from monogen.polarity.operators import Operator

SENTENCES = [
    "The claim that Tom owns a dog↓ is false.",
    "The claim that Tom owns a dog? is false, and the rumour is true.",
    "The claim that Tom owns a dog? suggests that the report is false.",
    "The claim by a doctor that Tom owns a dog? is false.",
    "The result was that a dog↑ barked.",
    "The myth is that a dog? barked.",
    "What Tom denies is that he owns a dog?.",
    "Tom skipped every lecture↓.",
    "Tom skipped every lecture and a test?.",
    "Tom ignored every student's dog?.",
    "Tom saved a coin yesterday↑.",
    "Tom saved no coins in a jar↓.",
    "Tom skipped lunch in a restaurant?.",
    "Tom replaced a dog with a cat↑.",
    "Tom is older than all the dogs↓.",
    "Tom is heavier than all the dogs? combined.",
    "Tom is taller than anyone's dog?.",
    "Tom signed a contract to build a house↑.",
    "Tom needs a contract to sell a car?.",
    "You must sign a contract to rent a car?.",
    "Tom opened the door using a key↑.",
    "Tom had difficulty riding a horse?.",
    "Tom left, citing a report↑.",
    "Tom will sing, supposing Ann bought a dog?.",
    "Tom met the winner, a girl↑.",
    "Tom has one allergy: nuts?.",
    "Tom has one fear: a dog? barked.",
    "Tom bought not only a car↑ but also a boat↑.",
    "Tom may not just take a car?, and he also needs a key.",
    "Tom died due to an infection↑.",
    "Tom did not sing due to an illness?.",
    "You pay as you use a car?.",
    "Tom kept dogs off a lawn?.",
]


@pytest.mark.parametrize("example", SENTENCES)
def test_marks(example):
    assert list(failed_examples({"": Operator(example=example)}, load_operators(), monogen.parse)) == []
