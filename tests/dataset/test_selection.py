"""What any dataset must satisfy, and what recipes change, through the Python call."""

import json
import re
from collections import Counter, defaultdict
from itertools import count, cycle, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monogen
from monogen.pairs.keys import Ledger, digest, normalise
from monogen.rewrite import EditKind, Rewriter
from monogen.system.errors import InputError
from tests.dataset.conftest import PLENTY, SWAPS


def splits_of_sentences(pairs):
    splits = defaultdict(set)
    for pair in pairs:
        for text in (pair.premise, pair.hypothesis, pair.source.text):
            splits[normalise(text)].add(pair.split)
    return splits


def test_the_record(pairs):
    assert len(pairs) > 500
    for pair in pairs:
        record = pair.to_dict()
        edit = record["edit"]
        assert record == json.loads(json.dumps(record))
        assert list(record) == [
            *(
                "id",
                "premise",
                "hypothesis",
                "label",
                "phenomenon",
                "polarity",
                "operators",
                "depth",
                "split",
            ),
            *("edit", "source", "proof", "score"),
        ]
        assert pair.premise[: edit["start"]] + edit["to"] + pair.premise[edit["end"] :] == pair.hypothesis
        assert pair.premise[edit["start"] : edit["end"]] == edit["from"]
        entailing = "up" if EditKind(edit["kind"]).relation == "more_general" else "down"
        assert pair.label == ("entailment" if pair.polarity == entailing else "neutral")
        (step,) = pair.proof
        assert (step.result, step.valid) == (pair.hypothesis, pair.label == "entailment")
        assert pair.premise[: step.start] + step.to + pair.premise[step.end :] == pair.hypothesis


def test_each_pair_occurs_once_and_with_its_swap(pairs):
    labels = {(pair.premise, pair.hypothesis): pair.label for pair in pairs}
    assert len(labels) == len({pair.id for pair in pairs}) == len(pairs)
    for (premise, hypothesis), label in labels.items():
        assert "neutral" in (label, labels[hypothesis, premise])


def test_no_sentence_is_in_two_splits(sentences):
    # These sources are each other's twins and edits, so they keep making the same sentences.
    pairs = monogen.generate(sentences, recipe={"splits": {"test": 0.3, "validation": 0.3}})
    assert set(map(frozenset, splits_of_sentences(pairs).values())) == {
        frozenset([split]) for split in ("train", "validation", "test")
    }


def test_repeated_input_adds_nothing(sentences, pairs):
    assert list(monogen.generate(sentences + sentences[:30], recipe=PLENTY)) == pairs


def test_another_seed_gives_other_pairs(sentences):
    assert list(monogen.generate(sentences[:20], seed=1)) != list(monogen.generate(sentences[:20], seed=2))


def test_an_endless_input_is_read_as_needed(sentences):
    numbers = count()
    pairs = monogen.generate(sentence for sentence, _ in zip(cycle(sentences), numbers, strict=False))
    assert next(numbers) == 0
    assert len(list(islice(pairs, 3))) == 3
    assert next(numbers) < 10


def test_the_cap_on_one_source(sentences, pairs):
    capped = monogen.generate(sentences[:20], recipe=PLENTY | {"caps": {"source": 8}})
    assert max(Counter(pair.source.id for pair in pairs).values()) == 40
    assert max(Counter(pair.source.id for pair in capped).values()) == 8


def test_the_cap_on_one_substitution(sentences):
    recipe = PLENTY | {"edits": ["hypernym", "hyponym"], "caps": {"substitution": 6}}
    pairs = monogen.generate(sentences, recipe=recipe)
    assert max(Counter(frozenset((pair.edit.from_, pair.edit.to)) for pair in pairs).values()) == 6


def test_a_change_is_an_entailment_as_often_as_not(sentences):
    pairs = list(monogen.generate(sentences, recipe=SWAPS | {"score": 0}))
    for kind in {pair.edit.kind for pair in pairs}:
        labels = Counter(
            pair.label for pair in pairs if pair.edit.kind == kind and pair.polarity != "nonmonotone"
        )
        assert labels["entailment"] == pytest.approx(labels["neutral"], rel=0.1, abs=4)
    assert 0 < sum(pair.phenomenon == "nonmonotone" for pair in pairs) <= 0.02 * len(pairs) + 6


@pytest.mark.parametrize("balance", [True, False])
def test_size_is_exact_and_ends_the_run(sentences, balance):
    source = iter(sentences * 10)
    assert len(list(monogen.generate(source, recipe=PLENTY | {"size": 101, "balance": balance}))) == 101
    assert next(source, None)


def test_a_fixed_test_split_is_filled_under_the_balance(sentences):
    recipe = SWAPS | {"score": 0, "splits": {"test_per_phenomenon": 20}, "caps": {"nonmonotone": 0}}
    pairs = list(monogen.generate(sentences, recipe=recipe))
    tested = Counter(pair.phenomenon for pair in pairs if pair.split == "test")
    assert tested["upward"] == tested["downward"] == max(tested.values()) == 20
    assert any(pair.split == "train" for pair in pairs)


def test_a_mix_with_a_size_is_exact(sentences):
    pairs = monogen.generate(
        sentences, recipe=PLENTY | {"size": 100, "mix": {"upward": 0.25, "downward": 0.75}}
    )
    assert Counter(pair.phenomenon for pair in pairs) == {"upward": 25, "downward": 75}


def test_a_mix_without_a_size_follows_the_scarce_phenomenon(sentences, monkeypatch):
    monkeypatch.setattr("monogen.dataset.quotas.SLACK", 4)
    pairs = monogen.generate(sentences, recipe=PLENTY | {"mix": {"upward": 0.2, "downward": 0.8}})
    counts = Counter(pair.phenomenon for pair in pairs)
    assert counts.keys() == {"upward", "downward"}
    assert counts["upward"] / counts.total() == pytest.approx(0.2, abs=0.03)


def test_help_takes_quantified_sentences_and_a_fixed_test_split(sentences):
    recipe = {
        "extends": "help",
        "sentences": {"semtags": ["NOT", "AND"]},
        "splits": {"test_per_phenomenon": 10},
    }
    pairs = list(monogen.generate(sentences, recipe=recipe))
    assert all(pair.source.text in (pair.premise, pair.hypothesis) for pair in pairs)
    assert all(re.search(r"\b(not|every)\b", pair.source.text) for pair in pairs)
    tested = Counter(pair.phenomenon for pair in pairs if pair.split == "test")
    assert tested["downward"] == max(tested.values()) == 10
    assert {pair.split for pair in pairs} == {"train", "test"}
    assert all(len(splits) == 1 for splits in splits_of_sentences(pairs).values())


@pytest.mark.parametrize(
    ("holdout", "is_tested", "shows"),
    [
        ({"depth": 2}, lambda pair: pair.depth >= 2, lambda pair: pair.depth >= 2),
        (
            {"operators": ["not"]},
            lambda pair: "not" in pair.operators,
            lambda pair: re.search(r"\bnot\b|n't", pair.premise),
        ),
        (
            {"words": ["Dog", "buy"]},
            lambda pair: re.search("dog|buy|bought", pair.edit.from_ + pair.edit.to),
            lambda pair: re.search(r"\b(dogs?|buy|bought)\b", pair.premise),
        ),
    ],
)
def test_what_is_held_out_is_the_test_split_and_nothing_else(sentences, holdout, is_tested, shows):
    pairs = list(monogen.generate(sentences, recipe=PLENTY | {"holdout": holdout, "splits": {"test": 0.3}}))
    test, rest = ([pair for pair in pairs if (pair.split == "test") is side] for side in (True, False))
    assert test and all(map(is_tested, test))
    assert rest and not any(map(shows, rest))
    assert all(len(splits) == 1 for splits in splits_of_sentences(pairs).values())


def test_a_misspelt_operator_is_refused_at_the_call():
    with pytest.raises(InputError, match='did you mean "without"'):
        monogen.generate([], recipe={"holdout": {"operators": ["witout"]}})


def test_exclude_drops_sources_and_generated_sentences(sentences, pairs, tmp_path):
    source, made = pairs[0].source.text, next(p.premise for p in pairs[::-1] if p.premise != p.source.text)
    path = tmp_path / "evaluation.csv"
    path.write_text(f'premise,hypothesis\n"{source.upper()[:-1]} !","It rained. {made}"\n')
    kept = list(monogen.generate(sentences, recipe=PLENTY, exclude=path))
    assert not {normalise(source), normalise(made)} & splits_of_sentences(kept).keys()
    assert len(kept) > len(pairs) - 60


def test_a_fault_on_one_sentence_is_reported_and_costs_only_that_sentence(sentences, monkeypatch, caplog):
    expected, rewrite = list(monogen.generate(sentences[1:9])), Rewriter.rewrite
    monkeypatch.setattr(
        Rewriter, "rewrite", lambda self, one, rng: [][0] if one is sentences[0] else rewrite(self, one, rng)
    )
    assert list(monogen.generate(sentences[:9])) == expected
    assert sentences[0].text in caplog.text


@pytest.mark.parametrize(
    "text", ["he does n't own a café .", "HE DOESN’T  OWN A CAFÉ", "He doesn't own a cafe\u0301!"]
)
def test_case_punctuation_and_spacing_are_set_aside(text):
    assert normalise(text) == normalise("He doesn't own a café.") != normalise("He does own a café.")


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 65535))))
def test_a_ledger_acts_as_a_dict(entries):
    keys = [b"ab" + digest(bytes([number]))[2:] for number in range(21)]  # all in one bucket
    ledger = Ledger(value_bytes=2)
    for number, value in entries:
        ledger.set(keys[number], value)
    assert [ledger.get(key) for key in keys] == [dict(entries).get(number) for number in range(21)]
