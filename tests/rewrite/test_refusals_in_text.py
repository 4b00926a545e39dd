import pytest

import monogen
from monogen.rewrite import Rewriter
from tests.dataset.conftest import PLENTY


@pytest.mark.parametrize(
    "sentence, start_of_wrong_result",
    [
        ("The room is hot and sticky in summer.", "The room is hot."),
        ("She sold her most important papers.", "She sold her most papers."),
        ("Tom wants to help you, Mary.", "Tom wants to help you, Mary "),
        ("Soldiers didn't cross the river.", "Soldiers from"),
        ("Tom wrote all five of these documents.", "Tom wrote all five of these"),
        ("Tom won't believe a word you tell him.", "Tom won't believe an Italian"),
        ("He grew potatoes in his garden.", "He grew baked"),
        ("Tom asked Mary to dance.", "Tom asked Mary to dance beautifully"),
        ("Alice was visited by fewer than three soldiers.", "Alice was visited."),
        ("The workers have good working conditions.", "The workers have working conditions."),
        ("Tom ate.", "Tom ate or drank"),
        ("No one bought a hat.", "No one bought a hat and"),
        ("No dentist pulled my tooth.", "No good"),
        ("I eat noodles.", "I eat noodles at the party"),
        ("I finally got a job.", "I finally got a new"),
        ("I cannot help laughing at him.", "I cannot help"),
        ("I accompanied her on the piano.", "I accompanied her."),
        ("The tickets are 1,000 yen each.", "The "),
        ("All you do is complain.", "All "),
        ("I'm bored to death.", "I'm extremely"),
        ("I've tried everything.", "I've tried everything "),
        ("Someone help me.", "Someone "),
        ("Tom is reading short stories.", "Tom is reading long"),
        ("A lot of tobacco is grown in North Carolina.", "A lot of tobacco is grown."),
        ("This novel was written by Emile Zola.", "This novel was written."),
        ("Japan imports oranges from California.", "Japan imports fruits"),
        ("She handed him a map.", "She handed him a famous"),
        ("Tom sat on a couch.", "Tom sat on a heavy"),
    ],
)
def test_an_edit_that_changes_the_reading_is_not_made(sentence, start_of_wrong_result):
    marked = monogen.polarize(sentence)
    assert marked.sentence.derivation
    results = [edit.result for edit in Rewriter().edits_at(marked, 0, len(marked.tokens))]
    assert [result for result in results if result.startswith(start_of_wrong_result)] == []


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("You may not upload viruses or malicious code.", "You may not upload viruses.", "entailment"),
        ("The patient has no active infection.", "The patient has no infection.", "neutral"),
        ("There is no evidence of a serious infection.", "There is no evidence of an infection.", "neutral"),
        ("All patients who smoked underwent surgery.", "All patients underwent surgery.", "neutral"),
    ],
)
def test_the_downward_places_of_real_text_give_pairs(premise, hypothesis, label):
    assert (premise, hypothesis, label) in {
        (p.premise, p.hypothesis, p.label) for p in monogen.generate(premise, recipe=PLENTY)
    }


@pytest.mark.parametrize(
    "sentence, wrong_words",
    [
        ("Tom's father doesn't let him drive a red car.", "him drives"),
        ("You've been playing.", "never been playing"),
        ("He put some sugar and milk in his tea.", "didn't put"),
        ("They are doctors.", "is doctors"),
        ("Tom bought us a car.", "of us bought us"),
        ("Twenty-five hundred British soldiers guarded the border.", " Twenty"),
        ("He had one daughter.", "n't have one"),
        ("Tom is running.", "raised a hand"),
    ],
)
def test_a_twin_that_reads_badly_is_not_made(sentence, wrong_words):
    premises = {
        pair.premise for seed in range(12) for pair in monogen.generate([sentence], seed=seed, recipe=PLENTY)
    }
    assert premises
    assert [premise for premise in premises if wrong_words in premise] == []


@pytest.mark.parametrize(
    "sentence, wrong_words",
    [
        (
            "In Ohio, Acme shut its 90,000 tons per day smelter and Marathon shut its 7,000 tpd mill.",
            "Acme Marathon",
        ),
        ("The mean wait was 3 days (range: 1-5 days), and the mean stay 9 days (range: 6-12 days).", "days:"),
        ("Tom is either a fool or was misled by Ann.", "either a fool."),
        ("The room is cheap, but the view is not that good.", "is that good"),
        ("Tom hasn't bought a car in years.", "has bought a car in"),
        ("Ann wonders if Tom can even swim.", "Tom can even swim"),
        ("If you wish, we can book a room.", "You wish."),
        ("She has no less than four books.", "n't have no"),
        ("I hope you have a nice trip.", "n't hope"),
        ("Below are pictures of the house.", "are not"),
        ("Tom bought a car a year ago.", "never"),
        ("New treatments are needed to reduce the pain.", "will reduce"),
        ("My room faces north.", "bedroom"),
        ("My room faces north.", "My big room"),
    ],
)
def test_a_broken_or_disputed_sentence_is_not_written(sentence, wrong_words):
    recipes = [
        {"format": 2, "extends": name, "fill": 0, "score": 0, "balance": False}
        for name in ("training", "claims")
    ]
    pairs = [
        pair
        for each in recipes
        for seed in range(3)
        for pair in monogen.generate(sentence, seed=seed, recipe=each)
    ]
    written = {text for pair in pairs for text in (pair.premise, pair.hypothesis)} - {sentence}
    assert [text for text in written if wrong_words in text] == []
