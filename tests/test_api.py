"""The Python interface, called as its users call it."""

import inspect
import json
import shlex
import subprocess
import sys
from pathlib import Path

import pandas
import pytest
import spacy

import monogen
from monogen.system.errors import MonogenError, missing_extra
from tests.audit.samples import run
from tests.dataset.samples import generate

TEXTS = ["No dog barked.", "Ann bought a black hat."]


@pytest.fixture
def news(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("news.txt").write_text("\n".join(TEXTS))
    return Path("news.txt")


def sources(given, **options):
    return list(dict.fromkeys(pair.source.text for pair in monogen.generate(given, **options)))


def test_submodules_are_reached_lazily():
    program = (
        "import sys, monogen; assert not {'numpy', 'msgspec', 'monogen.checker'} & set(sys.modules);"
        "monogen.polarity.load_operators, monogen.checker.label_pairs, monogen.readers.split;"
        "assert not hasattr(monogen, 'nothing'); print('monogen', monogen.__version__)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == run("--version").stdout


def test_the_keys_of_a_dict_without_values_are_sentences():
    assert [sentence.text for sentence in monogen.parse(dict.fromkeys(["A dog ran."] * 2))] == ["A dog ran."]


def test_the_calls_take_the_keywords_of_the_settings():
    shared = inspect.signature(monogen.settings.Settings.load).parameters
    for call in (monogen.polarize, monogen.label, monogen.generate):
        own = inspect.signature(call).parameters
        # Marks do not depend on which words may be put in.
        names = shared.keys() - (
            {"taxonomy", "skos_broader", "lexicon"} if call is monogen.polarize else set()
        )
        assert {name: own[name] for name in names} == {name: shared[name] for name in names}
        assert all(parameter.kind is not parameter.VAR_KEYWORD for parameter in own.values())


@pytest.mark.parametrize("form", [str, Path, monogen.polarity.load_operators])
def test_operators_are_a_file_or_a_table(tmp_path, form):
    (tmp_path / "o.yaml").write_text("operators:\n  odd:\n    words: [several]\n    noun: down\n")
    operators, premise = form(tmp_path / "o.yaml"), "Several dogs barked."
    assert "dogs↓" in str(monogen.polarize(premise, operators=operators))
    assert monogen.label(premise, "Several poodles barked.", operators=operators).prediction == "entailment"
    assert monogen.label(premise, "Several poodles barked.").prediction == "neutral"
    pairs = monogen.generate(premise, operators=operators)
    assert "down" in {pair.polarity for pair in pairs if pair.premise == premise}


def test_an_operators_false_example_is_named(tmp_path):
    path = tmp_path / "o.yaml"
    path.write_text(
        "operators:\n  odd: {words: [several], noun: down, example: Several dogs↑ barked.}", "utf-8"
    )
    with pytest.raises(MonogenError, match=r"o\.yaml: odd: its example"):
        run("polarize", "--text", "It rained.", "--operators", path)


def test_strawson_marks_are_given_only_on_request():
    text = "Only Tom bought a dog."
    granted = str(monogen.polarize(text, strawson=True))
    assert "dog↓" in granted and "dog↓" not in str(monogen.polarize(text))
    assert run("polarize", "--text", text, "--strawson").stdout.strip() == granted


def test_every_way_to_give_sentences(news):
    plain, cut = spacy.blank("en"), spacy.blank("en")
    cut.add_pipe("sentencizer")
    text, expected = " ".join(TEXTS), [str(monogen.polarize(text)) for text in TEXTS]
    held = (TEXTS, tuple(TEXTS), pandas.Series(TEXTS), plain(text), cut(text), list(cut(text).sents))
    for given in held:
        assert str(monogen.polarize(given)[1]) == expected[1]
    for given in (*held, news, [news], list(monogen.read(news)), list(plain.pipe(TEXTS))):
        assert list(map(str, monogen.polarize(given))) == expected
        assert sources(given) == TEXTS
    assert sources(text) == TEXTS
    assert str(next(monogen.polarize(iter(TEXTS)))) == str(monogen.polarize(cut(text)[:4])) == expected[0]
    assert monogen.label(plain(TEXTS[0]), next(monogen.parse("No poodle barked."))).prediction == "entailment"


@pytest.mark.parametrize("call", [monogen.generate, monogen.polarize, monogen.parse])
@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ("news.txt", r"monogen\.read\('news.txt'\)"),
        (["a/missing.csv", "news.txt"], r"monogen\.read"),
        (pandas.DataFrame({"a": TEXTS, "b": TEXTS}), "name one with field="),
        ({"text": TEXTS}, "from dict"),
        (None, "from NoneType"),
        ([TEXTS[0], 1.5], "item 2 is of type float"),
    ],
)
def test_anything_else_says_what_to_give(news, call, given, advice):
    with pytest.raises(MonogenError, match=advice):
        list(call(given))


def test_a_sentence_may_mention_a_file_and_label_takes_no_lists(news):
    assert monogen.polarize("Nobody opened news.txt").tokens
    with pytest.raises(MonogenError, match="label_pairs"):
        monogen.label(TEXTS, TEXTS)


def test_pandas_takes_pairs_as_rows():
    pairs = list(monogen.generate(TEXTS))
    records = [pair.to_dict() for pair in pairs]
    assert pandas.DataFrame(pairs).to_dict("records") == records == list(map(dict, pairs))
    assert list(pandas.DataFrame(monogen.generate(TEXTS))["label"]) == [pair.label for pair in pairs]
    assert len(set(pairs)) == len(pairs)


def test_kept_columns_and_an_encoding_reach_the_pairs(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text("id,text,Place\nx7,No dog barked.,Zürich\n", encoding="cp437")
    written = generate(path, "-o", "-", "--keep", "Place", "--encoding", "cp437").stdout.splitlines()
    pairs = list(monogen.generate(path, keep=["Place"], encoding="cp437"))
    assert list(map(json.loads, written)) == [pair.to_dict() for pair in pairs]
    assert (pairs[0].source.id, pairs[0].source.columns) == ("x7", {"Place": "Zürich"})


def test_a_missing_extra_is_installed_from_the_checkout():
    folder, _, extra = shlex.split(str(missing_extra("dask", "--scheduler")))[-1].rpartition("[")
    assert extra == "dask]"
    assert "name = monogen" in Path(folder, "setup.cfg").read_text()
