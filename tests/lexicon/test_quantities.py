from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monogen
from monogen.lexicon.quantities import value_of
from monogen.natlog import Analysis

SMALL = [
    "_",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
TENS = ["_", "_", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def in_words(number, joint):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = f"{joint if number % size < 100 else ' '}{in_words(number % size, joint)}"
            return f"{in_words(number // size, joint)} {name}{rest if number % size else ''}"
    if number < 20:
        return SMALL[number]
    return TENS[number // 10] + (f"-{SMALL[number % 10]}" if number % 10 else "")


@given(st.integers(1, 10**9 - 1), st.sampled_from([" ", " and "]))
def test_a_number_has_one_value_however_it_is_written(number, joint):
    assert {value_of(each) for each in (in_words(number, joint), str(number), f"{number:,}")} == {number}


@pytest.mark.parametrize(
    ("sentence", "words", "value", "bound"),
    [
        ("Six hundred forty-two people came.", "Six hundred forty-two", 642, ""),
        ("The mine gave more than 1.5 million tons.", "1.5 million tons", 1_500_000, ">"),
        ("The dose was at most 2.5 mg.", "2.5 mg", Fraction(5, 2), "<="),
        ("The probe read -40 degrees.", "-40 degrees", None, ""),
        ("The trip took 3 to 5 days.", "3 to 5 days", None, ""),
    ],
)
def test_a_quantity_is_read_whole(sentence, words, value, bound):
    analysis = Analysis(monogen.polarize(sentence))
    (quantity,) = set(analysis.quantities.values())
    assert (analysis.syntax.text(*quantity.span), quantity.value, quantity.bound) == (words, value, bound)
