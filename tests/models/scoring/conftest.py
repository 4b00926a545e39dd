import json

import pytest

from tests.audit.samples import run, write
from tests.export.samples import PAIRS


@pytest.fixture
def score(tmp_path):
    def score(predictions, *options, rows=PAIRS):
        pairs, file = write(tmp_path / "pairs.jsonl", rows), tmp_path / "answers"
        file.write_text(predictions) if isinstance(predictions, str) else write(file, predictions)
        return json.loads(run("evaluate", pairs, "--predictions", file, "--json", *options).stdout)["files"][
            str(pairs)
        ]

    return score


@pytest.fixture
def printed(score, tmp_path):
    """The report as text."""

    def printed(predictions, *options, rows=PAIRS):
        score(predictions, *options, rows=rows)
        return run(
            "evaluate", tmp_path / "pairs.jsonl", "--predictions", tmp_path / "answers", *options
        ).stdout

    return printed
