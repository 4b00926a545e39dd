"""False pairs that look sound, and true ones like them, through `monogen label` and the generator."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.traps import is_written

TRAPS = Path(__file__).with_name("traps.tsv")
ROWS = [line.split("\t") for line in TRAPS.read_text("utf-8").splitlines()[1:]]


@pytest.fixture(scope="module")
def predictions():
    command = [Path(sys.executable).with_name("monogen"), "label", TRAPS]
    records = map(json.loads, subprocess.run(command, capture_output=True, check=True).stdout.splitlines())
    return {(record["premise"], record["hypothesis"]): record["prediction"] for record in records}


@pytest.mark.parametrize(("label", "holds", "premise", "hypothesis"), ROWS)
def test_only_a_true_pair_is_proved_or_written(predictions, label, holds, premise, hypothesis):
    assert (predictions[premise, hypothesis] == label) == (holds == "yes")
    assert holds == "yes" or not is_written(premise, hypothesis, label)
