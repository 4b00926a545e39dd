import json

import pytest

pytest.importorskip("flask")


def _pair(premise, hypothesis, label, operators, kind):
    return {
        "premise": premise,
        "hypothesis": hypothesis,
        "label": label,
        "phenomenon": "downward" if operators else "upward",
        "operators": operators,
        "depth": len(operators),
        "split": "train",
        "edit": {"kind": kind},
    }


@pytest.fixture(scope="session")
def dataset(tmp_path_factory):
    pairs = [
        _pair("No dog barked.", "No poodle barked.", "entailment", ["no"], "hyponym"),
        _pair("No poodle barked.", "No dog barked.", "neutral", ["no"], "hypernym"),
        _pair("A <img src=x onerror=alert(1)> fell.", "A thing fell.", "entailment", ["<b>"], "hypernym"),
        *(
            _pair(f"Tom sold {count} cats.", f"Tom sold {count} animals.", "entailment", [], "hypernym")
            for count in range(2, 59)
        ),
    ]
    path = tmp_path_factory.mktemp("dataset") / "pairs.jsonl"
    path.write_text("".join(json.dumps(pair) + "\n" for pair in pairs), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def app(dataset):
    from monogen.serve.app import create_app
    from monogen.serve.shelf import Shelf
    from monogen.serve.workbench import Workbench

    return create_app(Workbench(), Shelf([str(dataset)]))
