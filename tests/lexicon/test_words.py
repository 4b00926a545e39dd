import pytest

from monogen.lexicon.entries import UNLISTED, entry
from monogen.lexicon.words import with_senses
from training.corpus import Corpus, is_held_out, key

KINDS = ("adjective", "noun_pp", "noun", "adverb", "verb_pp", "verb", "verb_phrase")


@pytest.mark.parametrize(
    ("sentence", "word_class", "lemma", "form"),
    [
        ("The [mice] slept.", "n", "mouse", "NNS"),
        ("Two [sheep] slept.", "n", "sheep", "NNS"),
        ("Tom has [eaten] a pear.", "v", "eat", "VBN"),
        ("He [put] it there.", "v", "put", "VBD"),
        ("Tom [has] eaten a pear.", None, "has", "VBD"),
    ],
)
def test_class_lemma_and_form(at, sentence, word_class, lemma, form):
    place = at(sentence)
    assert (place.ask("word_class"), place.ask("lemma")) == (word_class, lemma)
    assert word_class is None or place.ask("form") == form


def test_a_particle_verb_has_its_own_entry(at):
    assert at("The doctor [ruled] out an infection.").ask("entry") == entry("rule out", "verbs") != UNLISTED


def test_people_and_plurals(at):
    assert at("[They] met a nurse.").ask("is_plural")
    assert at("They met a [nurse].").ask("is_person")
    assert not at("They bought a [sofa].").ask("is_person")


def test_the_register_comes_from_the_words(at):
    assert not at("I baked [cookies] for you.").words.is_formal
    assert at("We use [cookies] to provide and improve our services.").words.is_formal


def test_a_noun_has_everyday_classes_and_kinds_in_its_own_number(at):
    found = {text: each.kind for text, each in at("Tom saw some [dogs].").replacements().items()}
    assert (found["animals"], found["poodles"], found["puppies"]) == ("hypernym", "hyponym", "hyponym")
    assert not {"canines", "organisms", "placentals"} & set(found)


@pytest.mark.parametrize(
    ("sentence", "present"),
    [
        ("We consumed the [natural resources].", "resources"),
        ("Tom played a [guitar].", "electric guitar"),
        ("Tom rode an [animal].", "horse"),
        ("Tom sells [food].", "bread"),
        ("The study enrolled ten [patients].", "outpatients"),
        ("The hospital hired a [cardiologist].", "doctor"),
        ("Tom [drank|drink.v.01] tea.", "sipped"),
    ],
)
def test_replacements(at, sentence, present):
    assert present in at(sentence).replacements()


@pytest.mark.parametrize(
    ("sentence", "absent"),
    [
        ("Tom rode an [animal].", "goldfish"),
        ("Tom bought a [sandwich].", "food"),
        ("Tom sells [food].", "sandwich"),
        ("Tom saw a [dog|dog.n.03].", "poodle"),
        ("Tom [drank|drink.v.01] a toast.", "sipped"),
        ("Tom is a [doctor].", "person"),
        ("He is an [actor].", "actress"),
        ("A [dog] saw a cat.", "animal"),
        ("Tom wants hot [tea].", "iced tea"),
        ("Tom saw a species of [owl].", "bird"),
        ("Tom saw a zoo [dog].", "poodle"),
    ],
)
def test_a_replacement_suits_its_place_and_neither_repeats_nor_contradicts(at, sentence, absent):
    assert absent not in at(sentence).replacements()


@pytest.mark.parametrize(
    "sentence",
    [
        "Tom took a [walk].",
        "Tom is a black [sheep].",
        "They defend human [rights].",
        "Tom kicked the [bucket].",
        "Tom went to [school].",
        "Tom has no [idea].",
        "She is a [fox].",
        "Tom [broke] the ice.",
        "The meeting took [place].",
        "It failed in [part].",
    ],
)
def test_fixed_expressions_are_left_alone(at, sentence):
    place = at(sentence)
    assert place.ask("is_fixed")
    assert not place.replacements()
    assert not any(map(place.additions, KINDS))


@pytest.mark.parametrize(
    "sentence",
    [
        "Every [cat] slept.",
        "No [bird] calls.",
        "Tom saw a zoo [dog].",
        "Tom [looked] at a dog.",
        "Tom took a [long] walk.",
        "She [has] an infection.",
    ],
)
def test_free_phrases_are_not_fixed(at, sentence):
    assert not at(sentence).ask("is_fixed")


def test_an_adjective_is_attested_and_adds_something(at):
    found = at("Tom bought a [car].").additions("adjective")
    assert found["new"].weight > found["red"].weight > 0  # people write "buy a new car" more often
    assert not {"young", "old", "small"} & set(at("Tom saw a [puppy].").additions("adjective"))
    assert "old" not in at("Tom built a [house].").additions("adjective")


def test_everyday_additions_stay_out_of_formal_text(at):
    assert "delicious" in at("Mary made a [cake].").additions("adjective")
    formal = at("We use [cookies] to provide and improve our services.")
    assert "delicious" not in formal.additions("adjective")
    assert not formal.replacements()


def test_nothing_is_added_with_a_name_or_a_word_of_the_sentence(at):
    for sentence in ("A [doctor] came.", "Tom [bought] a car.", "Tom [drank] coffee.", "Tom read a [book]."):
        place = at(sentence)
        texts = [text for kind in (*KINDS, "relative") for text in place.additions(kind)]
        assert texts
        assert not [text for text in texts if {"Mary", "Boston", "coffee"} & set(text.split())]


def test_a_coordinate_is_no_kind_or_class_of_the_head(at):
    found = set(at("Tom has [dogs].").additions("noun"))
    assert "cats" in found
    assert not found & {"poodles", "animals", "pets"}


def test_verb_additions_depend_on_the_use(at):
    assert "in the park" in at("Tom [walked].").additions("verb_pp")
    assert "in the park" not in at("Tom [ran] a company.").additions("verb_pp")
    assert not at("Tom [walked] in the garden with me.").additions("verb_pp")
    assert at("Tom [ate] an apple.").additions("verb_phrase")["drank coffee"].lemma == "drink coffee"


def test_a_sequel_is_joined_by_and_only(at):
    assert at("Tom [woke] up.").additions("verb_phrase")["took a shower"].links == ("and",)
    assert at("Tom [opened] a door.").additions("verb_phrase")["turned on the light"].links == ("and", "or")


def test_nobody_is_in_two_places(at):
    assert at("Tom lives in a [house].").additions("noun")["apartment"].links == ("or",)
    assert at("Tom has [dogs].").additions("noun")["cats"].links == ("and", "or")


def test_a_time_suits_the_tense(at):
    assert "after school" in at("Tom [played] tennis.").additions("verb_pp")
    assert "after school" not in at("Tom is [playing] tennis.").additions("verb_pp")


def test_a_gradable_predicate_takes_an_attested_intensifier(at):
    assert "extremely" in at("Tom is [happy].").additions("degree")
    assert "very" in at("Tom has a [small] farm.").additions("degree")
    assert not at("Tom is so [happy].").additions("degree")


def test_formal_text_is_not_narrowed_to_another_subject(at):
    assert not at("This [license] does not grant the company the right to sell content.").replacements()


def test_lesk_follows_the_context_and_keeps_given_senses(at):
    def senses(text):
        return [token.sense for token in with_senses(at(text).words.sentence).tokens]

    assert senses("Tom [ran].")[1] == "run.v.01"
    assert senses("Tom [ran] a business.")[1] != "run.v.01"
    assert senses("Tom saw a [dog|dog.n.03].") == [None, "see.v.01", None, "dog.n.03", None]


def test_evaluation_sentences_are_kept_out_in_any_spelling(tmp_path):
    layers = tmp_path / "pmb" / "layers-4.0.0"
    layers.mkdir(parents=True)
    (layers / "dev.conll").write_text("# raw sent = Mr. Oak isn't here. He left.\n")
    (layers / "test.conll").write_text("")
    corpus = Corpus(tmp_path)
    assert corpus.is_evaluation("mr oak isn’t here")
    assert not corpus.allows("He left!")
    assert not corpus.is_evaluation("Oak isn't here.")
    assert key("A b-c.") == "abc"
    assert 50 < sum(is_held_out(f"sentence {number}") for number in range(1000)) < 150
