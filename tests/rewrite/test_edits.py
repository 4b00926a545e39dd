import pytest


@pytest.mark.parametrize(
    ("sentence", "kind", "result", "entails"),
    [
        ("Tom owns a poodle .", "hypernym", "Tom owns a dog.", True),
        ("No dog barked .", "hyponym", "No poodle barked.", True),
        ("Tom saw a horse .", "hypernym", "Tom saw an animal.", True),
        ("Most dogs barked .", "hyponym", "Most poodles barked.", False),
        ("Tom bought an old car .", "delete_adjective", "Tom bought a car.", True),
        ("An old doctor sang .", "delete_adjective", "A doctor sang.", True),
        ("Tom did n't buy a red car .", "delete_adjective", "Tom didn't buy a car.", False),
        ("Tom did n't buy a car .", "add_adjective", "Tom didn't buy an old car.", True),
        ("The old dog barked .", "delete_adjective", "The dog barked.", True),
        ("Tom sang loudly .", "delete_adverb", "Tom sang.", True),
        ("Nobody sang .", "add_adverb", "Nobody sang loudly.", True),
        ("Tom is very|(s:adj\\np)/(s:adj\\np) tired .", "delete_adverb", "Tom is tired.", True),
        ("Tom swam in the lake .", "delete_prepositional_phrase", "Tom swam.", True),
        ("Every boy from|nprep Boston sang .", "delete_prepositional_phrase", "Every boy sang.", False),
        ("Every boy who owns a dog sang .", "delete_relative_clause", "Every boy sang.", False),
        ("Tom sang and danced .", "delete_conjunct", "Tom sang.", True),
        ("Tom sang and danced .", "delete_conjunct", "Tom danced.", True),
        ("Tom bought a car and a bicycle .", "delete_conjunct", "Tom bought a bicycle.", True),
        ("Tom is tired and hungry .", "delete_conjunct", "Tom is hungry.", True),
        ("Tom and Mary are tired .", "delete_conjunct", "Mary is tired.", True),
        ("Tom owns a dog .", "add_conjunct", "Tom owns both a dog and a cat.", False),
        ("Tom does n't own a dog .", "add_conjunct", "Tom doesn't own both a dog and a cat.", True),
        ("Tom owns a dog .", "add_disjunct", "Tom owns a dog or a cat.", True),
        ("Tom does n't own a dog or a cat .", "delete_disjunct", "Tom doesn't own a cat.", True),
        ("At~least five dogs barked .", "lower_number", "At least three dogs barked.", True),
        ("At~least five dogs barked .", "raise_number", "At least six dogs barked.", False),
        ("At~most five dogs barked .", "raise_number", "At most six dogs barked.", True),
        ("Fewer~than 300|n/n dogs barked .", "lower_number", "Fewer than 200 dogs barked.", False),
        ("Fewer~than 1,000|n/n dogs barked .", "lower_number", "Fewer than 900 dogs barked.", False),
    ],
)
def test_edit_and_label(edits, sentence, kind, result, entails):
    assert {edit.result: edit.entails for edit in edits(sentence, kind)}[result] is entails


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("Tom saw a small elephant .", "hypernym"),
        ("Tom bought a fake gun .", "delete_adjective"),
        ("Tom has blue eyes .", "delete_adjective"),
        ("The old dogs barked .", "delete_adjective"),
        ("Tom did n't see the old dog .", "delete_adjective"),
        ("Tom put a book on the table .", "delete_prepositional_phrase"),
        ("Tom put a book on|nprep the table .", "delete_prepositional_phrase"),
        ("Tom lives in Boston .", "delete_prepositional_phrase"),
        ("Tom washed every car in the garage .", "delete_prepositional_phrase"),
        ("Tom washed every car .", "add_prepositional_phrase"),
        ("Tom sang so|adverb loudly .", "delete_adverb"),
        ("Tom forgot|(s:dcl\\np)/(s:to\\np) to|(s:to\\np)/(s:b\\np) buy a car .", None),
        ("Tom bought Acme and Plastic .", "delete_conjunct"),
        ("I know|tv a man who sang .", "delete_relative_clause"),
        ("Everyone sang .", "add_relative_clause"),
        ("All|np/np the boys sang .", "add_relative_clause"),
        ("She is|tv a fox .", None),
        ("Tom is n't happy .", "add_adverb"),
        ("Tom and Mary met .", "delete_conjunct"),
        ("Tom and Mary bought a house .", "delete_conjunct"),
        ("Tom owns a black and white dog .", "delete_conjunct"),
        ("Tom does n't own a dog and a cat .", "delete_conjunct"),
        ("Tom may buy a dog .", "add_disjunct"),
        ("Tom may buy a dog or a cat .", "delete_disjunct"),
        ("Exactly five dogs barked .", "lower_number"),
        ("Five dogs barked .", "lower_number"),
        ("Tom does n't own two dogs .", "hyponym"),
        ("Tom left|iv by bus .", "hypernym"),
        ("Most poodles are|tv animals .", "hypernym"),
        ("If Tom owns a dog , Mary owns one|np .", None),
    ],
)
def test_trap_is_refused(edits, sentence, kind):
    assert [edit.result for edit in edits(sentence, kind)] == []


def test_span_takes_in_an_article_only_when_it_changes(edits):
    spans = {
        edit.result: (edit.text[slice(*edit.difference[:2])], edit.difference[2])
        for edit in edits("Tom bought a car .")
    }
    assert spans["Tom bought an old car."] == ("a car", "an old car")
    assert spans["Tom bought a new car."] == ("car", "new car")


def test_capital_moves_to_the_new_first_word(edits):
    (edit,) = edits("Old dogs barked .", "delete_adjective")
    assert (edit.result, edit.swapped().result) == ("Dogs barked.", "Old dogs barked.")
