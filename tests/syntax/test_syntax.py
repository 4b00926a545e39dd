import pytest
from hypothesis import given
from hypothesis import strategies as st

import monogen
from monogen.syntax import NOWHERE, Role, Syntax


def read(text):
    return Syntax(next(monogen.parse(text)))


@pytest.mark.parametrize(
    ("text", "word", "role", "governor"),
    [
        ("She gave him a clock.", "clock", "object", "gave"),
        ("She gave him a clock.", "him", "recipient", "gave"),
        ("The dog didn't bark.", "dog", "subject", "bark"),
        ("The dog didn't bark.", "n't", "adverb", "bark"),
        ("The dog didn't bark.", "did", "auxiliary", "bark"),
        ("Tom's dog is a poodle.", "tom", "possessor", "dog"),
        ("Tom's dog is a poodle.", "poodle", "predicate", "is"),
        ("Every boy who sang smiled.", "sang", "relative", "boy"),
        ("If it rains, we will stay.", "if", "adjunct", "stay"),
        ("Tom managed to buy a very old car.", "buy", "complement", "managed"),
        ("Tom managed to buy a very old car.", "very", "adverb", "old"),
        ("Tom looked it up.", "up", "particle", "looked"),
        ("Tom slept on a sofa.", "on", "prepositional", "slept"),
        ("Tom, a doctor, smiled.", "doctor", "apposition", "tom"),
    ],
)
def test_role_and_governor(text, word, role, governor):
    syntax = read(text)
    index = syntax.words.index(word)
    assert (syntax.roles[index], syntax.word(syntax.governors[index])) == (role, governor)


@pytest.mark.parametrize(
    ("text", "verb", "agent", "patient"),
    [
        ("The book that Tom read was long.", "read", "tom", "book"),
        ("A cat was chased by a dog.", "chased", "dog", "cat"),
        ("Tom asked Mary to buy a car.", "buy", "mary", "car"),
        ("Tom sang and drank tea.", "drank", "tom", "tea"),
    ],
)
def test_understood_arguments_are_found(text, verb, agent, patient):
    syntax = read(text)
    index = syntax.words.index(verb)
    assert (syntax.words[syntax.agent(index)], syntax.words[syntax.patient(index)]) == (agent, patient)


def test_a_list_is_one_coordination():
    syntax = read("Tom bought a cat, a dog, and a horse.")
    (listed,) = syntax.coordinations
    assert [syntax.text(*part) for part in listed.parts] == ["a cat", "a dog", "a horse"]


def test_only_a_declarative_clause_is_a_statement():
    texts = ["Tom can swim.", "Can Tom swim?", "Close the door.", "a red car"]
    assert [read(text).is_statement for text in texts] == [True, False, False, False]


WORDS = [
    "no",
    "not",
    "the",
    "a",
    "of",
    "and",
    "or",
    "dog",
    "barked",
    "saw",
    "Tom",
    "red",
    ",",
    "who",
    "to",
    "is",
]


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=14).map(" ".join))
def test_any_sentence_gives_a_forest_whose_spans_hold_their_words(text):
    syntax = read(text)
    for index, role in enumerate(syntax.roles):
        assert index not in syntax.above(index)
        assert (syntax.governors[index] == NOWHERE) == (role in (Role.ROOT, Role.LOOSE))
        assert index in range(*syntax.span(index))
