import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

import monogen

TEXT = "Ames sued Brandt after the lab closed. Is it raining? Dogs bark."


def command(*arguments):
    words = [sys.executable, "-m", "monogen", "claims", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        (TEXT, ["Ames sued Brandt.", "The lab closed.", "Dogs bark."]),
        ("Ames, a chemist, sued Brandt.", ["Ames sued Brandt.", "Ames is a chemist."]),
        ("Ames may resign if the board objects.", ["Ames may resign if the board objects."]),
        ("Tom knows that Mary sang.", ["Tom knows that Mary sang.", "Mary sang."]),
        ("Tom hopes that Mary sang.", ["Tom hopes that Mary sang."]),
        ("Tom did n't sing , and Ann left .", ["Tom didn't sing.", "Ann left."]),
        ("Tom left, and Ann stayed", ["Tom left.", "Ann stayed."]),
        ("Ames, a citizen of the U.S., sued Brandt.", ["Ames sued Brandt.", "Ames is a citizen of the U.S."]),
        ("Tom left for the U.S., and Ann stayed.", ["Tom left for the U.S.", "Ann stayed."]),
        ("Tom passed the exam, and Ann did too.", ["Tom passed the exam."]),
        ("Tom sold the car, but Ann refused to.", ["Tom sold the car."]),
        ("Although the drug appeared safe, it was not.", ["The drug appeared safe."]),
        ("As the report shows, the firm lost money.", ["The firm lost money."]),
        ("Obama, then a senator, opposed the war in 2003.", ["Obama opposed the war in 2003."]),
        ("We will refund the fee, but only after we receive the goods.", []),
        ("Ann sang or Bob slept.", []),
        ("Close the door.", []),
        ("", []),
    ],
)
def test_only_asserted_claims_are_given(text, claims):
    assert [claim.text for claim in monogen.claims(text)] == claims


def test_a_proof_leads_from_the_source_to_the_claim():
    *drawn, own = monogen.claims(f"Tom did n't sing , and Ann left . {TEXT}")
    assert (own.source.text, own.proof) == (own.text, ())
    assert drawn
    for claim in drawn:
        (step,), source = claim.proof, claim.source.text
        assert step.valid
        assert source[: step.start] + step.to + source[step.end :] == step.result == claim.text


def test_the_call_takes_lists_rows_sentences_and_streams():
    expected = [claim.text for claim in monogen.claims(TEXT)]
    rows = monogen.claims([{"id": "r7", "body": TEXT}], field="body")
    assert all(claim.source.id.startswith("r7") for claim in rows)
    for found in (rows, monogen.claims([TEXT]), monogen.claims(iter([TEXT]))):
        assert [claim.text for claim in found] == expected
    assert [str(claim) for claim in monogen.claims(next(monogen.parse("Dogs bark.")))] == ["Dogs bark."]


def test_the_command_prints_what_the_call_gives():
    lines = [json.loads(line) for line in command("--text", TEXT).stdout.splitlines()]
    assert lines == [claim.to_dict() for claim in monogen.claims(TEXT)]
    assert list(lines[0]) == ["source", "text", "proof"]


def test_workers_keep_the_order_of_a_file(tmp_path):
    path, out = tmp_path / "in.txt", tmp_path / "claims.jsonl"
    path.write_text("".join(f"Ann sold {count} cats, and Bob slept.\n\n" for count in range(2, 602)))
    assert command(path, "-o", out, "--workers", 2).returncode == 0
    lines = [json.loads(line) for line in out.read_text().splitlines()]
    assert len(lines) >= 600
    assert lines == [claim.to_dict() for claim in monogen.claims(path)]


def test_faults_are_named_and_nothing_is_lost(tmp_path):
    (path := tmp_path / "in.jsonl").write_text(row := json.dumps({"text": TEXT}))
    for arguments, cause in (
        ([], "nothing to read"),
        ([tmp_path / "absent.txt", "-o", path], "absent.txt"),
        ([path, "-o", path], "in.jsonl"),
        ([path, "-o", tmp_path / "claims.csv"], "name a .jsonl file"),
    ):
        done = command(*arguments)
        assert (done.returncode, path.read_text()) == (1, row)
        assert cause in done.stderr


def test_text_with_no_claim_says_so():
    done = command("--text", "Is it raining?")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "monogen: no sentence gave a claim\n")


def test_the_example_of_the_docs():
    result = doctest.testfile(str(Path(__file__).parents[1] / "docs/claims.md"), module_relative=False)
    assert result.attempted
    assert not result.failed
