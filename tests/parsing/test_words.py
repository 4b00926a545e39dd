import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.parsing.words import split_words
from monogen.readers.prose.sentences import split_sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann can’t swim.", "Ann ca n't swim ."),
        ("Ann ca n't swim .", "Ann ca n't swim ."),
        ("i don't know, she cannot", "i do n't know , she can not"),
        ("“Mr. Lee’s middle-aged dog won't bite!”", "\" Mr. Lee 's middle-aged dog wo n't bite ! \""),
        ("It costs $3.50 (or 5%).", "It costs $ 3.50 ( or 5 % ) ."),
        ("It fell to 3.5, then to 2.5.", "It fell to 3.5 , then to 2.5 ."),
        ("Zoë said ‘no’ at 5 o’clock...", "Zoë said ' no ' at 5 o'clock ..."),
        ("The girls' coats stayed in the U.S.", "The girls ' coats stayed in the U.S."),
        ("Nobody came—not one well-known guest...", "Nobody came — not one well-known guest ..."),
    ],
)
def test_words(text, expected):
    assert split_words(text)[0] == expected.split()


@given(st.text(max_size=40) | st.text("an't.,-“’ \n5", max_size=20))
def test_words_are_in_order_and_inside_the_text(text):
    words, starts = split_words(text)
    ends = [start + len(word) for word, start in zip(words, starts, strict=True)]
    assert all(words)
    assert all(end <= start for end, start in zip(ends, [*starts[1:], len(text)], strict=False))
    assert sum(map(str.isalnum, "".join(words))) == sum(map(str.isalnum, text.replace("ʼ", "")))


def test_sentences():
    sentences = ["Dr. Lee left at 3 p.m. on Monday.", "“Why?” she asked.", "“Nobody knows.”", "It rained"]
    assert split_sentences(" ".join(sentences)) == sentences
