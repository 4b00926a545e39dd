"""The entries that a run's summary names, and runs that use them."""

import pytest

from monogen.dataset.destination import Destination
from monogen.dataset.wanted import MOST_COUNTED, WantedEntries
from monogen.polarity.marks import Lack
from monogen.system import parallel
from monogen.system.errors import MonogenError
from tests.dataset.samples import NAMES, NOUNS, generate, records

ZORBED = [f"{name} has zorbed a {noun}." for name in NAMES for noun in NOUNS[:3]]
OTHERS = ["Tom has blicked a hat.", "Tom has glorped a wug.", "Has Tom fribbed a dog?", "Tom bought a car."]


@pytest.fixture
def arguments(tmp_path):
    """Of a run of three chunks."""
    lines = [line for text in [*ZORBED, *OTHERS] for line in [text, *["Who?"] * 10]]
    (tmp_path / "text.txt").write_text("\n".join(lines))
    (tmp_path / "recipe.yaml").write_text("score: 0\nbalance: false")
    return tmp_path / "text.txt", "--recipe", tmp_path / "recipe.yaml", "-o", tmp_path / "out.jsonl"


@pytest.fixture
def own(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "- {verb: zorb, says: object=up, example: Tom has zorbed a dog↑.}", "utf-8"
    )
    return path


def advice(result):
    return [line for line in result.stderr.splitlines() if line.startswith(("  #", "  - {"))]


def test_the_summary_names_what_unlocks_most_and_its_lines_do(arguments, tmp_path):
    lines = advice(generate(*arguments))
    assert lines[0] == "  # Skipped sentences that lack it: 36. It unlocked 6 of the 6 tried."
    assert lines[2::3] == [
        '  - {verb: zorb, says: object=up, example: "Ann has zorbed a dog↑."}',
        '  - {verb: blick, says: object=up, example: "Tom has blicked a hat↑."}',
    ]
    (tmp_path / "mine.yaml").write_text("\n".join(["entries:", *lines]), "utf-8")
    assert advice(generate(*arguments, "--operators", tmp_path / "mine.yaml")) == []
    assert {pair["source"]["text"].split()[2] for pair in records(arguments[-1])} >= {"zorbed", "blicked"}


def test_workers_change_neither_the_pairs_nor_the_advice(arguments, own, monkeypatch):
    monkeypatch.setattr(parallel, "POOL_AFTER_SECONDS", 0)
    alone = advice(generate(*arguments, "--operators", own)), arguments[-1].read_bytes()
    assert b"zorbed" in alone[1]
    assert "blick" in alone[0][2]
    assert (
        advice(generate(*arguments, "--operators", own, "--workers", 2)),
        arguments[-1].read_bytes(),
    ) == alone


def test_a_cluster_changes_neither(arguments, own, tmp_path):
    distributed = pytest.importorskip("distributed")
    alone = advice(generate(*arguments, "--operators", own)), arguments[-1].read_bytes()
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path)}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **settings) as cluster:
        result = generate(*arguments, "--operators", own, "--scheduler", cluster.scheduler_address)
    assert (advice(result), arguments[-1].read_bytes()) == alone


def test_a_run_resumes_with_the_same_entries_only(arguments, own, monkeypatch):
    out, written = arguments[-1], own.read_text("utf-8")
    whole = advice(generate(*arguments, "--operators", own)), out.read_bytes()
    out.unlink()

    def stop(*_):
        raise MonogenError("stopped")

    with monkeypatch.context() as patch, pytest.raises(MonogenError, match="stopped"):
        patch.setattr(Destination, "finish", stop)
        generate(*arguments, "--operators", own)
    own.write_text(written.replace("object=up", "object=up on=up"), "utf-8")
    with pytest.raises(MonogenError, match="another --operators"):
        generate(*arguments, "--operators", own, "--resume")
    own.write_text(written, "utf-8")
    resumed = generate(*arguments, "--operators", own, "--resume")
    assert "no stopped run" not in resumed.stderr
    assert (advice(resumed), out.read_bytes()) == whole


def test_the_counts_stay_small_however_many_words_are_met():
    wanted = WantedEntries()
    for number in range(3 * MOST_COUNTED):
        wanted.add([Lack("verbs", f"zorb{number}", "object")], f"Sentence {number}.")
        assert 0 < len(wanted) <= MOST_COUNTED
