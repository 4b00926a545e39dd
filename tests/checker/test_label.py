import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.checker import Checker, label, label_pairs, verify
from monogen.polarity import load_operators

# The first sentence entails the second, and the second leaves the first open.
ONE_WAY = [
    ("Tom bought a poodle.", "Tom bought an animal."),
    ("No dog barked.", "No poodle barked."),
    ("Tom didn't buy any flowers.", "Tom didn't buy any orchids."),
    ("Every dog barked.", "Every poodle barked."),
    ("Every girl bought a poodle.", "Every girl bought a dog."),
    ("Nobody left without a poodle.", "Nobody left without a dog."),
    ("If a dog barks, Tom will leave.", "If a poodle barks, Tom will leave."),
    ("A girl whispered.", "A girl spoke."),
    ("Tom ate some ice cream.", "Tom ate some dessert."),
    ("The poodle barked.", "The dog barked."),
    ("Mary's poodle barked.", "Mary's dog barked."),
    ("Tom bought a red car.", "Tom bought a car."),
    ("Tom didn't buy any flowers.", "Tom didn't buy any tulips."),
    ("Tom bought a tennis ball.", "Tom bought a ball."),
    ("Tom did not buy a car.", "Tom didn't buy an old red car."),
    ("A girl sang in the garden.", "A girl sang."),
    ("Tom never sings.", "Tom never sings loudly."),
    ("Every student passed.", "Every student who didn't sleep passed."),
    ("Tom sang and danced.", "Tom danced."),
    ("Tom bought a cat and a dog.", "Tom bought a dog."),
    ("Tom bought a cat and a dog.", "Tom bought a cat."),
    ("Tom bought a cat, a dog and a horse.", "Tom bought a cat and a dog."),
    ("Tom sang.", "Tom sang or danced."),
    ("Nobody sang or danced.", "Nobody sang."),
    ("That's not expensive or difficult.", "That's not difficult."),
    ("Tom never dances or plays piano.", "Tom never plays piano."),
    ("Tom sang and danced.", "Tom sang or danced."),
    ("All dogs barked.", "Most dogs barked."),
    ("Most dogs barked.", "Some dogs barked."),
    ("Every dog barked.", "Some dogs barked."),
    ("Everyone laughed.", "Someone laughed."),
    ("Tom bought a two-door car.", "Tom bought a car."),
    ("Tom is very hungry.", "Tom is hungry."),
    ("Few people are scared of dogs.", "Few people are very scared of dogs."),
    ("Tom is a famous poet.", "Tom is a poet."),
    ("Tom hasn't found anything.", "Tom hasn't found anything interesting."),
    ("Tom drank some mineral water.", "Tom drank some water."),
    ("Tom bought a car.", "Tom bought something."),
    ("Some doctors laughed.", "Some people laughed."),
    ("I know everyone who wrote an essay.", "I know everyone who wrote an essay about love."),
    ("Tom bought five books.", "Tom bought at least 3 books."),
    ("Twenty-five dogs barked.", "More than twenty dogs barked."),
    ("At most two dogs barked.", "Fewer than five dogs barked."),
    ("Nobody bought at least two books.", "Nobody bought at least three books."),
    ("Exactly two poodles barked.", "At least two dogs barked."),
    ("All poodles barked loudly.", "Some dogs barked."),
    ("Tom saw some poodles.", "Tom saw dogs."),
]
EQUIVALENT = [
    ("Tom bought a sofa.", "Tom bought a couch."),
    ("Tom saw a statue made of gold.", "Tom saw a gold statue."),
    ("Tom can't swim.", "tom cannot swim"),
    ("Nobody has ever seen a whale.", "Nobody has seen a whale."),
    ("Tom didn't buy any books.", "Tom didn't buy a book."),
    ("Every dog is barking.", "All dogs are barking."),
    ("Tom bought more than two books.", "Tom bought at least three books."),
]
OPEN = [
    ("Most dogs barked.", "Most poodles barked."),
    ("Exactly two girls sang.", "Exactly two girls sang loudly."),
    ("Tom bought a red poodle.", "Tom bought a dog and a cat."),
]
NOT_PROVED = [
    ("All dogs barked.", "Some pink dogs barked."),
    ("All dogs barked.", "Some poodles barked."),
    ("No dog barked.", "Not every poodle barked."),
    ("Tom didn't see some poodles.", "Tom didn't see every dog."),
    ("Tom didn't see the dog.", "Tom didn't see the poodle."),
    ("Both poodles barked.", "Both dogs barked."),
    ("Tom bought a fake gun.", "Tom bought a gun."),
    ("Tom saw a small elephant.", "Tom saw a small animal."),
    ("Tom ate a hot dog.", "Tom ate a hot animal."),
    ("Tom bought a guinea pig.", "Tom bought a pig."),
    ("Tom almost won.", "Tom won."),
    ("Tom did not sing.", "Tom did sing."),
    ("Tom never sings.", "Tom sings."),
    ("No dogs barked.", "Dogs barked."),
    ("Tom will sing if Mary dances.", "Tom will sing."),
    ("Tom and Mary met.", "Tom met."),
    ("You may have tea.", "You may have tea or coffee."),
    ("Tom stopped smoking cigars.", "Tom stopped smoking."),
    ("Poodles are clever.", "Dogs are clever."),
    ("Some dogs are clever.", "Dogs are clever."),
    ("Tom doesn't smoke.", "Tom doesn't smoke anymore."),
    ("Tom gave up.", "Tom gave."),
    ("Tom is a former student.", "Tom is a student."),
    ("Tom bought a toy car.", "Tom bought a car."),
    ("Tom is the tallest boy in the class.", "Tom is the tallest boy."),
    ("Tom is good at chess.", "Tom is good."),
    ("Tom is five years old.", "Tom is three years old."),
    ("Tom picked a number.", "Tom picked an even number."),
    ("Tom knows which dog barked.", "Tom knows that dog barked."),
    ("Tom didn't sing.", "Tom didn't sing because Mary left."),
    ("A non-smoker sang.", "A smoker sang."),
    ("Tom has the right to pat any poodle.", "Tom has the right to pat any dog."),
    ("Tom doesn't have a dog.", "Tom doesn't have a dog and a cat."),
    ("Tom sang.", "Tom sings."),
    ("Tom sang?", "Tom sang."),
    ("Tom saw a dog.", "Tom saw dogs."),
    ("Tom saw a dog.", "Tom saw some dogs."),
    ("Tom lives in room 5.", "Tom lives in room 3."),
    ("Tom left at 5.", "Tom left at 3."),
    ("Tom paid $5.", "Tom paid €5."),
    ("A dog chased a cat.", "A cat chased a dog."),
    ("Tom bought an apple.", "Tom bought a pear."),
    ("Some dogs barked.", "Any dogs barked."),
    ("", ""),
]


@pytest.mark.parametrize(("strong", "weak"), ONE_WAY)
def test_an_entailment_is_proved_and_its_swap_is_neutral(strong, weak):
    forwards, backwards = label_pairs([(strong, weak), (weak, strong)])
    assert (forwards.prediction, forwards.guess) == ("entailment", "entailment"), forwards
    assert (backwards.prediction, backwards.guess) == ("neutral", "neutral"), backwards


@pytest.mark.parametrize(("one", "other"), EQUIVALENT)
def test_equivalents_entail_each_other(one, other):
    assert (verify(one, other), verify(other, one)) == ("entailment", "entailment"), label(one, other)


@pytest.mark.parametrize(("one", "other"), OPEN)
def test_neither_direction_follows(one, other):
    assert (verify(one, other), verify(other, one)) == ("neutral", "neutral"), label(one, other)


@pytest.mark.parametrize(("premise", "hypothesis"), NOT_PROVED)
def test_what_does_not_follow_is_not_proved(premise, hypothesis):
    assert verify(premise, hypothesis) != "entailment", label(premise, hypothesis)


@pytest.mark.parametrize(
    ("premise", "hypothesis", "guess"),
    [
        ("Tom doesn't like dogs.", "Tom doesn't like poodles.", "entailment"),
        ("Tom doesn't like poodles.", "Tom doesn't like dogs.", "neutral"),
        ("Tom didn't see the dog.", "Tom didn't see the poodle.", "entailment"),
        ("Tom bought an apple.", "Tom bought a pear.", "neutral"),
        ("All boys and girls sang.", "All boys sang.", "entailment"),
    ],
)
def test_the_guess_goes_by_the_flips_where_there_is_no_proof(premise, hypothesis, guess):
    verdict = label(premise, hypothesis)
    assert (verdict.prediction, verdict.guess) == ("unknown", guess)
    assert verdict.proof[0].valid is None
    assert verdict.proof[0].note


def test_a_possessive_after_all_is_not_held_against_a_bare_noun():
    assert verify("Tom ate all cakes.", "Tom ate all our cakes.") != "neutral"


def test_the_proof_gives_each_step_with_its_span_relation_polarity_and_operators():
    verdict = label("No dog barked.", "No poodle barked loudly.")
    assert verdict.to_dict()["proof"] == [
        {"kind": "hyponym", "from": "dog", "to": "poodle", "start": 3, "end": 6, "relation": "more_specific",
         "polarity": "down", "operators": ["no"], "valid": True, "note": "", "passes": ["no"],
         "result": "No poodle barked.", "yields": "more_general"},
        {"kind": "add_adverb", "from": "", "to": " loudly", "start": 13, "end": 13,
         "relation": "more_specific", "polarity": "down", "operators": ["no"], "valid": True, "note": "",
         "passes": ["no"], "result": "No poodle barked loudly.", "yields": "more_general"},
    ]  # fmt: skip
    assert str(verdict) == "entailment\n  dog ⊒ poodle ↓ (no): holds\n  ∅ ⊒ loudly ↓ (no): holds"


def test_a_checker_with_a_users_operators_survives_the_trip_to_a_worker(tmp_path):
    path = tmp_path / "operators.yaml"
    path.write_text("operators:\n  hesitate: {verbs: [hesitate], uses: [infinitive], complement: down}\n")
    pair = "Tom hesitated to buy a dog.", "Tom hesitated to buy a poodle."
    assert verify(*pair) == "unknown"
    assert pickle.loads(pickle.dumps(Checker(load_operators(path)).verify))(*pair) == "entailment"


WORDS = "no not every the a two of and or dog poodle dogs barked saw Tom red , ? n't 's at most 5 é".split()  # noqa: SIM905
texts = st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join) | st.text(max_size=20)


@given(texts, texts)
def test_any_pair_gets_a_verdict_whose_spans_lie_in_the_premise(premise, hypothesis):
    verdict = label(premise, hypothesis)
    assert verdict.guess in ("entailment", "neutral")
    assert verdict.prediction.replace("contradiction", "neutral") in (verdict.guess, "unknown")
    assert all(0 <= step.start <= step.end <= len(premise) for step in verdict.proof)
    assert all(premise[step.start : step.end] == step.from_ for step in verdict.proof[:1])
