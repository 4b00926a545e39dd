import json
import subprocess
import sys
from pathlib import Path

MONOGEN = Path(sys.executable).with_name("monogen")


def run(*arguments, stdin=None):
    command = [MONOGEN, "label", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)


def test_every_row_keeps_its_fields_and_its_place(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text(
        "\ufeffID;Premise;Hypothesis;Label\r\n007;No dog barked.;No poodle barked.;neutral\r\n"
        "008;A dog barked.;;\r\n009;A dog barked.;A poodle barked.;whatever\r\n",
        encoding="utf-8",
    )
    records = [json.loads(line) for line in run(path).stdout.splitlines()]
    assert [(record["ID"], record["Label"], record["prediction"], record["guess"]) for record in records] == [
        ("007", "neutral", "entailment", "entailment"),
        ("008", "", "unknown", "neutral"),
        ("009", "whatever", "neutral", "neutral"),
    ]
    assert records[0]["proof"][0]["to"] == "poodle"


def test_workers_change_nothing(tmp_path):
    pairs = [{"a": f"Tom bought {n} books.", "b": "Tom bought 300 books.", "n": [n]} for n in range(2, 700)]
    lines = "".join(json.dumps(pair) + "\n" for pair in pairs)
    options = ("-", "--premise", "a", "--hypothesis", "b", "--workers")
    alone = run(*options, 1, stdin=lines).stdout
    assert run(*options, 2, "-o", tmp_path / "out.jsonl", stdin=lines).returncode == 0
    assert (tmp_path / "out.jsonl").read_text(encoding="utf-8") == alone
    records = [json.loads(line) for line in alone.splitlines()]
    assert [record["n"] for record in records] == [pair["n"] for pair in pairs]
    assert [record["guess"] == "entailment" for record in records] == [n >= 300 for n in range(2, 700)]


def test_a_file_without_pairs_gets_one_line_that_says_why(tmp_path):
    path = tmp_path / "people.csv"
    path.write_text("name,age\nTom,3\n")
    result = run(path)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert "--premise" in result.stderr
