from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.lexicon.entries.offence import is_offensive
from monogen.lexicon.inflection import indefinite_article, inflect, lemmatize
from monogen.lexicon.wordnet import load_wordnet
from monogen.lexicon.wordnet.examples import usage_examples


def test_is_a_holds_at_any_distance_and_one_way():
    wordnet = load_wordnet()
    assert wordnet.is_a("poodle.n.01", "animal.n.01")
    assert not wordnet.is_a("animal.n.01", "poodle.n.01")


def test_a_sense_may_be_named_by_any_of_its_words():
    wordnet = load_wordnet()
    assert wordnet.canonical("television.n.03") == "television_receiver.n.01"
    assert wordnet.canonical("dog.n.99") is None
    with pytest.raises(KeyError):
        wordnet.synset("dog.n.00")


@pytest.mark.parametrize(
    ("lemma", "tag", "form"),
    [
        ("child", "NNS", "children"), ("person", "NNS", "people"),
        ("credit card", "NNS", "credit cards"), ("city", "NNS", "cities"),
        ("piano", "NNS", "pianos"), ("tomato", "NNS", "tomatoes"),
        ("piece of paper", "NNS", "pieces of paper"), ("sheep", "NNS", "sheep"),
        ("pick up", "VBD", "picked up"), ("go", "VBZ", "goes"),
        ("have", "VBZ", "has"), ("sip", "VBG", "sipping"),
        ("lie", "VBG", "lying"), ("fly", "VBN", "flown"),
        ("buy", "VBD", "bought"), ("bake", "VBG", "baking"),
        ("see", "VBG", "seeing"),
    ],
)  # fmt: skip
def test_inflection(lemma, tag, form):
    assert inflect(lemma, tag) == form


@pytest.mark.parametrize(
    ("word", "pos", "lemma"),
    [("Geese", "n", "goose"), ("boss", "n", "boss"), ("saw", "v", "see"), ("hoping", "v", "hope"),
     ("singing", "v", "sing"), ("passed", "v", "pass"), ("zzyzx", "n", "zzyzx")],
)  # fmt: skip
def test_lemmas(word, pos, lemma):
    assert lemmatize(word, pos) == lemma


@pytest.mark.parametrize(
    "phrase",
    ["an animal", "a dog", "an hour", "an honest man", "a uniform", "an unimportant thing", "a European",
     "an umbrella", "a one-way street", "an onion", "an 8", "an MP", "a T-shirt", "an X-ray", "a used car",
     "an 18-year-old", "a 110", "a NASA engineer", "a UFO", "an urgent letter", "an unusual hobby"],
)  # fmt: skip
def test_articles_go_by_sound(phrase):
    article, _, rest = phrase.partition(" ")
    assert indefinite_article(rest) == article


def test_offence_is_found_in_any_form():
    assert is_offensive("They are Idiots.")
    assert not is_offensive("The dog passed the class in Essex.")


def test_usage_examples_are_whole_sentences():
    examples = list(islice(usage_examples(), 300))
    assert len({example.text for example in examples}) == 300
    assert all(example.text[0].isupper() and example.text.endswith(".") for example in examples)
    assert not any(is_offensive(example.text) for example in examples)


@given(st.text(max_size=12), st.sampled_from("nvar"))
def test_any_text_can_be_looked_up(text, pos):
    wordnet = load_wordnet()
    assert lemmatize(text, pos) in (*wordnet.lemmas(text, pos), text.lower())
    assert wordnet.canonical(text) is None
    assert indefinite_article(text) in ("a", "an")
