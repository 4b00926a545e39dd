import json

import pytest

from monogen.export import export
from tests.dataset.claim_samples import KINDS, SUED, pair_of

REASONS = {
    "Ames sued Brandt.": 'Keeping one clause gives "Ames sued Brandt". The sentence asserts that clause',
    "Ames is a chemist.": 'Spelling out a side remark gives "Ames is a chemist"',
    "The board rejects the plan.": '"The board rejects the plan". The sentence leaves that open',
    "Brandt sued Ames.": 'in another role gives "Brandt sued Ames"',
    "Ann sometimes walks to work.": 'replacing "always" with "sometimes" makes the claim weaker',
    "The owner must inspect the house.": 'replacing "may" with "must" makes the claim stronger',
    "Ames will resign.": 'Dropping "if the board rejects the plan" lifts a limit',
    "Ames was born in 1977.": 'replacing "1979" with "1977" gives another value',
    "The farmer didn't sell a horse.": "gives the opposite",
}


@pytest.fixture(scope="module")
def pairs():
    return [pair_of(*example) for _, *example in KINDS]


def exported(pairs, folder, to, **options):
    export(pairs, to=to, out=folder / "out.jsonl", **options)
    return [json.loads(line) for line in (folder / "out.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("anonymize", [False, True])
def test_chat_gives_each_kind_its_reason(pairs, tmp_path, anonymize):
    for pair, row in zip(pairs, exported(pairs, tmp_path, "chat", anonymize=anonymize), strict=True):
        answer = row["messages"][1]["content"]
        assert answer.startswith(pair.label.capitalize())
        assert REASONS[pair.hypothesis] in answer


def test_chat_first_finds_the_sentence_in_its_passage(tmp_path):
    (row,) = exported(
        [pair_of(f"It rained. {SUED}", "Ames sued Brandt.", "entailment", context=2)], tmp_path, "chat"
    )
    assert f'First, leaving out other sentences gives "{SUED[:-1]}"' in row["messages"][1]["content"]


def test_a_hidden_word_is_hidden_in_the_quoted_claim_too(tmp_path):
    pair = pair_of("Ames, a chemist, sued Brandt in Oslo.", "Ames is a scientist.", "entailment")
    (row,) = exported([pair], tmp_path, "chat", anonymize=True)
    assert "side remark" in row["messages"][1]["content"]
    assert "chemist" not in json.dumps(row)


def test_the_other_exports_take_claims(pairs, tmp_path):
    assert [row["hypothesis"] for row in exported(pairs, tmp_path, "snli")] == list(REASONS)
    (triplet,) = exported(pairs, tmp_path, "triplets")
    assert (triplet["positive"], triplet["negative"]) == ("Ames sued Brandt.", "Brandt sued Ames.")
    born = [pairs[7], pair_of(pairs[7].premise, "Ames was born in 1979.", "entailment")]
    by_name, item = exported(born, tmp_path, "cloze")
    assert by_name["question"] == "____ was born in 1979."
    assert (item["question"], item["answer"]) == ("Ames was born in ____.", "1979")
