"""The user's own words: ``monogen learn``, ``--lexicon`` and ``--taxonomy``."""

import json
import pickle
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monogen
from monogen.lexicon.usage.learning import Tally
from monogen.lexicon.vocabulary import load_vocabulary
from monogen.settings import Settings

TEXT = """\
The surgeon removed a malignant tumor.
We found a malignant tumor.
A malignant tumor grew.
The surgeon removed a kidney tumor.
They removed a kidney tumor.
We found a potential tumor.
They found a potential tumor.
She has a potential tumor.
The surgeon removed tumors and cysts.
They removed cysts and tumors.
We treated black patients.
They treated black patients.
We treated elderly patients.
They treated elderly patients.
"""
TERMS = "child,parent\nuveal melanoma,melanoma\nmelanoma,tumor\ncarcinoma,tumor\ndog,working animal\n"


def run(folder, *arguments):
    command = [sys.executable, "-m", "monogen", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "text.txt").write_text(TEXT)
    (folder / "terms.csv").write_text(TERMS)
    done = run(folder, "learn", "text.txt", "-o", "lexicon.json")
    assert done.stderr.startswith("14 sentences")
    return folder


@pytest.fixture(scope="module")
def own(folder):
    loaded = load_vocabulary(taxonomy=[folder / "terms.csv"], lexicon=folder / "lexicon.json")
    return pickle.loads(pickle.dumps(loaded))


def test_learned_modifiers_and_compounds_become_additions(at, own):
    assert set(at("The team removed a [tumor].", own).additions("adjective")) >= {"malignant", "kidney"}
    assert "kidney" not in at("The team removed a [tumor].").additions("adjective")


def test_what_does_not_narrow_or_tells_ancestry_is_never_added(at, own):
    assert "potential" not in at("The team found a [tumor].", own).additions("adjective")
    found = at("The team treated [patients].", own).additions("adjective")
    assert "elderly" in found
    assert "black" not in found


def test_learned_coordinations_become_additions(at, own):
    assert "cysts" in at("The team removed [tumors].", own).additions("noun")


def test_a_term_of_several_words_is_replaced_whole_and_in_its_number(at, own):
    found = at("We found two uveal [melanomas].", own).replacements()
    assert {(text, each.kind, each.start) for text, each in found.items()} == {
        ("melanomas", "hypernym", 3),
        ("tumors", "hypernym", 3),
    }
    assert set(at("We found a [tumor].", own).replacements()) == {"melanoma", "carcinoma", "uveal melanoma"}


def test_a_taxonomy_wins_over_wordnet(at, own):
    assert set(at("Tom saw a [dog].", own).replacements()) == {"working animal"}


def test_a_term_stays_beside_its_own_class(at, own):
    assert not at("The tumor was a [melanoma].", own).replacements()


def test_workers_and_compression_give_the_same_lexicon(folder, own):
    run(folder, "learn", "text.txt", "-o", "two.json.gz", "--workers", "2")
    assert load_vocabulary(lexicon=folder / "two.json.gz").lexicon == own.lexicon


@pytest.mark.parametrize(
    "command",
    [
        "learn text.txt -o text.txt",
        "generate text.txt --lexicon lexicon.json -o lexicon.json",
        "label terms.csv --taxonomy terms.csv -o terms.csv",
    ],
)
def test_no_input_is_written_over(folder, command):
    target = folder / command.split()[-1]
    before = target.read_bytes()
    assert run(folder, *command.split()).returncode == 1
    assert target.read_bytes() == before


def test_text_with_nothing_to_learn_keeps_the_old_lexicon(tmp_path):
    (tmp_path / "text.txt").write_text("12 34\n")
    (tmp_path / "old.json").write_text("kept")
    assert "no English sentence" in run(tmp_path, "learn", "text.txt", "-o", "old.json").stderr
    assert (tmp_path / "old.json").read_text() == "kept"


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"", "not a lexicon"),
        (b"child,parent\n", "not a lexicon"),
        (b"[" * 100_000, "not a lexicon"),
        (b'{"format": "monogen-lexicon", "version": 2}', "version 2"),
        (
            b'{"format": "monogen-lexicon", "version": 1, "heads": {"a.n": {"as": {"mass": 0}}}}',
            "not a lexicon",
        ),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_lexicon_is_named(tmp_path, contents, message):
    (tmp_path / "bad.json").write_bytes(contents)
    with pytest.raises(monogen.InputError, match=rf"bad\.json.*{message}"):
        monogen.label("A dog barked.", "A dog barked.", lexicon=tmp_path / "bad.json")


def test_a_lexicon_may_be_saved_again_by_an_editor(folder, own, tmp_path):
    text = json.dumps(json.loads((folder / "lexicon.json").read_text()), indent=2)
    (tmp_path / "edited.json").write_text(text.replace("\n", "\r\n"), encoding="utf-16")
    assert load_vocabulary(lexicon=tmp_path / "edited.json").lexicon == own.lexicon


def test_a_run_is_not_resumed_with_other_words(folder):
    settings = [Settings.load(), Settings.load(lexicon=folder / "lexicon.json")]
    settings.append(Settings.load(taxonomy=folder / "terms.csv"))
    assert len({str(each.fingerprint()) for each in settings}) == 3


@given(st.lists(st.lists(st.sampled_from("bcdefghijk"), max_size=4), min_size=1))
def test_a_tally_stays_small_and_keeps_what_is_common(chunks):
    total = Tally()
    for words in chunks:
        total.add(Tally(1, Counter(("dog.n", "and", word) for word in [*"aaaaa", *words])), most=6)
        assert len(total.counts) <= 6
    assert total.counts["dog.n", "and", "a"] == 5 * len(chunks)


def test_generate_and_label_use_the_users_words(folder):
    own = {"taxonomy": [folder / "terms.csv"], "lexicon": folder / "lexicon.json"}
    texts = [f"The {who} removed a tumor." for who in ("surgeon", "team", "doctor")]
    pairs = (pair for seed in range(8) for pair in monogen.generate(texts, seed=seed, **own))
    edits = {pair.premise for pair in pairs}
    assert any("melanoma" in text or "carcinoma" in text for text in edits)
    assert any("malignant tumor" in text or "kidney tumor" in text for text in edits)
    pair = "Tom saw a dog.", "Tom saw a working animal."
    assert monogen.label(*pair, **own).prediction == "entailment" != monogen.label(*pair).prediction
