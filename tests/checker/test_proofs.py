from pathlib import Path

import pytest

import monogen
from monogen.checker import Checker, label, label_pairs
from monogen.lexicon.entries.exclusions import excludes, excluding
from monogen.lexicon.vocabulary import load_vocabulary
from monogen.polarity import Polarity

LINES = Path(__file__).with_name("proofs.tsv").read_text(encoding="utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if "\t" in line]
OPEN, ENTAILED, DENIED = {"neutral", "unknown"}, {"entailment"}, {"contradiction"}
ANY = OPEN | ENTAILED | DENIED
ANSWERS = {
    "=": (ENTAILED, ENTAILED),
    "<": (ENTAILED, OPEN),
    "|": (DENIED, DENIED),
    "#": (OPEN, OPEN),
    "!": (ANY - ENTAILED, ANY),
}


@pytest.mark.parametrize(("sign", "one", "other"), CASES)
def test_each_kind_of_inference_both_ways(sign, one, other):
    pairs = [(one, other), (other, one)]
    for (premise, hypothesis), verdict, allowed in zip(pairs, label_pairs(pairs), ANSWERS[sign], strict=True):
        assert verdict.prediction in allowed, f"{premise} / {hypothesis}: {verdict}"
        assert not verdict.proof or verdict.proof[-1].result == hypothesis


def test_a_step_says_when_it_rests_on_one_situation():
    rests, follows = label_pairs(
        [("Tom is driving a red car.", "Tom is driving a green car."), ("Tom is alive.", "Tom is dead.")]
    )
    assert [(step.kind, step.relation, step.yields, step.valid, step.note) for step in rests.proof] == [
        ("exclusion", "alternation", "alternation", True, "if both sentences are about one situation")
    ]
    assert (follows.prediction, follows.guess, follows.proof[0].note) == ("contradiction", "neutral", "")


def test_the_words_that_exclude_a_word():
    assert "friday" in excluding("monday", "n")
    assert "red" not in excluding("crimson", "a")
    assert excludes("happy", "unhappy", "a")
    assert not excludes("doctor", "mother", "n")


def test_a_users_taxonomy_links_its_terms(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text("child,parent\nflux valve,fitting\nfitting,spare part\n")
    pair = "No spare parts arrived.", "No flux valves arrived."
    assert label(*pair).prediction == "unknown"
    verdict = Checker(vocabulary=load_vocabulary(taxonomy=path)).label(*pair)
    assert (verdict.prediction, [step.kind for step in verdict.proof]) == ("entailment", ["hyponym"])


FRAMES = [
    "{} dog chased a dog.", "{} girl bought a dog.", "{} girl didn't buy a dog.",
    "If {} girl buys a dog, Tom will sing.",
    "{} girl left without a dog.", "{} girl who owns a dog sang.", "{} girl refused to buy a dog.",
    "Tom doubts that {} girl owns a dog.", "{} girl stopped feeding a dog.",
]  # fmt: skip


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("determiner", ["a", "every", "no", "not every", "exactly one", "at most one"])
def test_label_agrees_with_polarize_at_every_position(frame, determiner):
    text = frame.format(determiner)
    text = text[0].upper() + text[1:]
    marked = monogen.polarize(text)
    narrower = {"dog": "poodle", "girl": "schoolgirl"}
    places = [
        (token, mark)
        for token, mark in zip(marked.tokens, marked.marks, strict=True)
        if token.text in narrower
    ]
    assert len(places) == 2
    for token, mark in places:
        verdict = label(text, text[: token.start] + narrower[token.text] + text[token.end :])
        (step,) = verdict.proof
        assert (step.start, step.polarity, list(step.operators)) == (
            token.start,
            mark.polarity,
            mark.operators,
        )
        expected = {Polarity.DOWN: "entailment", Polarity.UNKNOWN: "unknown"}.get(mark.polarity, "neutral")
        assert verdict.prediction == expected, verdict


@pytest.mark.parametrize(
    ("premise", "hypothesis", "prediction", "kinds"),
    [
        ("Tom, who owns a poodle, left.", "Tom owns a dog.", "entailment", ["aside", "hypernym"]),
        (
            "Tom left because the lab closed.",
            "The lab didn't close.",
            "contradiction",
            ["clause", "add_negation"],
        ),
        ("Ann, who was born in 1979, left.", "Ann was born in 1984.", "contradiction", ["aside", "figure"]),
        ("Ames will resign if the board objects.", "The board objects.", "neutral", ["unasserted"]),
        ("Tenants may pay rent.", "Tenants must pay rent.", "neutral", ["force"]),
    ],
)
def test_a_claim_is_a_step_of_the_proof(premise, hypothesis, prediction, kinds):
    verdict = label(premise, hypothesis)
    assert (verdict.prediction, [step.kind for step in verdict.proof]) == (prediction, kinds)


def test_no_claim_of_a_passage_is_called_neutral():
    verdict = label("It is furious. Ames will resign if the board objects.", "The board objects.")
    assert verdict.prediction == "unknown"
