import pytest

from monogen.lexicon.modifiers import ModifierClass
from monogen.lexicon.words import with_senses
from training.corpus import Corpus, is_held_out, key


def texts(found):
    return {entry.text for entry in found}


def test_a_noun_has_everyday_classes_and_kinds_in_its_own_number(words):
    found = {entry.text: entry.kind for entry in words("Tom|PER saw|TV some|D dogs|N").replacements(3)}
    assert (found["animals"], found["poodles"], found["puppies"]) == ("hypernym", "hyponym", "hyponym")
    assert not {"canines", "organisms", "placentals"} & set(found)


def test_natural_resources_have_a_more_specific_phrase(words):
    sentence = words("We|PRO consumed|TV the|D natural~resources|N")
    assert "renewable resources" in texts(sentence.replacements(3))


def test_a_replacement_suits_the_verb(words):
    assert texts(words("Tom|PER played|TV a|D guitar|N").replacements(3)) >= {"electric guitar"}
    ridden = texts(words("Tom|PER rode|TV an|D animal|N").replacements(3))
    assert "horse" in ridden
    assert not ridden & {"goldfish", "spider", "parrot"}


def test_countability_is_kept(words):
    assert "food" not in texts(words("Tom|PER bought|TV a|D sandwich|N").replacements(3))
    found = texts(words("Tom|PER bought|TV food|N").replacements(2))
    assert "bread" in found
    assert "sandwich" not in found


def test_the_inputs_own_sense_decides(words):
    assert words("Tom|PER saw|TV a|D dog|N|dog.n.03").replacements(3) == []


def test_a_verb_is_replaced_in_its_tense_and_only_with_a_fitting_object(words):
    assert "sipped" in texts(words("Tom|PER drank|TV|drink.v.01 tea|N").replacements(1))
    assert words("Tom|PER drank|TV|drink.v.01 a|D toast|N|toast.n.04").replacements(1) == []


@pytest.mark.parametrize(
    ("sentence", "index", "absent"),
    [
        ("Tom|PER is|BE a|D doctor|N", 3, "person"),
        ("He|PRO is|BE an|D actor|N", 3, "actress"),
        ("A|D dog|N saw|TV a|D cat|N", 1, "animal"),
        ("Tom|PER wants|TVS hot|A tea|N", 3, "iced tea"),
    ],
)
def test_a_replacement_neither_repeats_nor_contradicts_the_sentence(words, sentence, index, absent):
    assert absent not in texts(words(sentence).replacements(index))


@pytest.mark.parametrize(
    ("sentence", "index"),
    [
        ("Tom|PER took|TV a|D walk|N", 3),
        ("Tom|PER ate|TV a|D hot|A dog|N", 4),
        ("Tom|PER saw|TV a|D bus|NN driver|N", 4),
        ("Tom|PER kicked|TV the|D bucket|N", 3),
        ("Tom|PER went|PV to|P school|N", 3),
        ("Tom|PER has|TVS no|D idea|N", 3),
        ("She|PRO is|BE a|D fox|N", 3),
        ("Tom|PER saw|TV a|D species|N of|P owl|N", 5),
        ("Tom|PER broke|TV the|D ice|N", 1),
    ],
)
def test_fixed_expressions_are_left_alone(words, sentence, index):
    found = words(sentence)
    assert found.is_fixed(index)
    assert found.replacements(index) == found.additions(index, "adjective") == []


def test_a_relative_clause_agrees_in_number_and_tense(words):
    assert "who lives nearby" in texts(words("Tom|PER knows|TVS a|D doctor|N").additions(3, "relative"))
    assert "who live nearby" in texts(words("Tom|PER knows|TVS doctors|N").additions(2, "relative"))
    assert "who lived nearby" in texts(words("Tom|PER knew|TV a|D doctor|N").additions(3, "relative"))


def test_an_addition_repeats_no_word_or_name(words):
    found = texts(words("Mary|PER bought|TV a|D car|N").additions(3, "relative"))
    assert "that Tom likes" in found
    assert not any("Mary" in text or "bought" in text for text in found)


def test_an_adjective_must_add_something(words):
    found = texts(words("Tom|PER saw|TV a|D puppy|N").additions(3, "adjective"))
    assert "black" in found
    assert not found & {"young", "old", "small"}
    assert "old" not in texts(words("Tom|PER built|TV a|D house|N").additions(3, "adjective"))


def test_a_coordinate_is_no_kind_or_class_of_the_head(words):
    found = texts(words("Tom|PER has|TVS dogs|N").additions(2, "noun"))
    assert "cats" in found
    assert not found & {"poodles", "animals", "pets"}


def test_verb_additions_depend_on_the_use(words):
    assert "in the park" in texts(words("Tom|PER ran|IV").additions(1, "verb_pp"))
    assert words("Tom|PER ran|TV a|D company|N").additions(1, "verb_pp") == []
    phrases = words("Tom|PER ate|TV an|D apple|N").additions(1, "verb_phrase")
    assert ("drank coffee", "drink coffee") in {(entry.text, entry.lemma) for entry in phrases}


@pytest.mark.parametrize(
    ("sentence", "index", "expected"),
    [
        ("a|D red|A car|N", 1, ModifierClass.INTERSECTIVE),
        ("a|D small|A elephant|N", 1, ModifierClass.SUBSECTIVE),
        ("a|D fake|A gun|N", 1, ModifierClass.NONSUBSECTIVE),
        ("cold|A ice|N", 0, ModifierClass.NONRESTRICTIVE),
        ("young|A Tom|PER", 0, ModifierClass.NONRESTRICTIVE),
        ("Tom|PER left|IV quietly|ADV", 2, ModifierClass.SUBSECTIVE),
        ("Tom|PER behaved|IV rudely|ADV", 2, ModifierClass.UNKNOWN),
    ],
)
def test_modifier_classes(words, sentence, index, expected):
    assert words(sentence).modifier_class(index) is expected


def test_an_ambiguous_noun_is_left_alone_in_an_unusual_place(words):
    assert words("Tom|PER drank|TV water|N|water.n.06").additions(2, "noun_pp")
    assert words("Soil|N retains|TVS water|N|water.n.06").additions(2, "noun_pp") == []


def test_a_sequel_is_joined_by_and_only(words):
    links = {
        entry.text: entry.links for entry in words("Tom|PER opened|TV a|D door|N").additions(1, "verb_phrase")
    }
    assert (links["sat down"], links["turned on the light"]) == (("and",), ("and", "or"))


def test_a_date_goes_with_the_past_and_a_habit_with_the_present(words):
    assert "on weekends" in texts(words("Tom|PER plays|TVS tennis|N").additions(1, "verb_pp"))
    assert "on weekends" not in texts(words("Tom|PER played|TV tennis|N").additions(1, "verb_pp"))
    assert "on Monday" not in texts(words("Tom|PER buys|TVS bread|N").additions(1, "verb_pp"))


def test_lesk_follows_the_context_and_keeps_given_senses(tagged):
    def senses(text):
        return [token.sense for token in with_senses(tagged(text)).tokens]

    assert senses("Tom|PER ran|IV")[1] == "run.v.01"
    assert senses("Tom|PER ran|TV a|D business|N")[1] != "run.v.01"
    assert senses("Tom|PER saw|TV a|D dog|N|dog.n.03") == [None, "see.v.01", None, "dog.n.03"]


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
