import json

import pytest
from msgspec.structs import asdict

from benchmarks.experiments import columns as benchmarks
from benchmarks.experiments import runs
from benchmarks.experiments.__main__ import experiments
from benchmarks.experiments.sources import Sources
from monogen.dataset.recipe import load_recipe
from monogen.pairs import read_pairs
from tests.audit.samples import balanced, leaky, write


@pytest.fixture
def small_corpora(tmp_path):
    nli = tmp_path / "corpora/nli"
    (nli / "help-test").mkdir(parents=True)
    for name in ("glue", "med", "negation-rte", "hans", "fever", "fool-me-twice", "bump", "help"):
        name = "help-test/up.jsonl" if name == "help" else benchmarks.FILES[name]
        write(nli / name, [{**row, "premise": row["premise"].upper()} for row in balanced()[:8]])
    for name in (
        "sick-test.txt",
        "mnli-matched.tsv",
        "mnli-mismatched.tsv",
        "negation-snli.tsv",
        "conjnli-dev.tsv",
    ):
        write(nli / name, leaky(12))
    write(nli / "help.jsonl", balanced())
    (nli / "fracas.xml").write_text(
        '<fracas-problems><comment class="section">1 A</comment>'
        '<problem fracas_answer="yes"><p>Bo ran.</p><h>Bo moved.</h></problem></fracas-problems>'
    )
    return nli.parent


def test_help_goes_through_the_exclusion(small_corpora):
    pairs = list(read_pairs(small_corpora / "nli/help.jsonl"))
    assert benchmarks.without_test_sentences(pairs, small_corpora / "nli") == pairs[8:]


def test_the_table_is_built_once_and_again_when_its_data_changes(
    small_corpora, tiny_bert, tmp_path, monkeypatch
):
    out, model = tmp_path / "out", tiny_bert("contradiction", "entailment", "neutral", always="entailment")
    (out / "text").mkdir(parents=True)
    write(out / "text/train.jsonl", balanced()[:100])
    write(out / "text/test.jsonl", balanced()[100:120])

    def build():
        experiments(small_corpora, out, "base,template,help,text:2,attentive", str(model), 16, 32, 10)
        return (out / "results.md").read_text()

    table = build()
    assert "| base model | 50.0 | 50.0 | 50.0 |" in table
    assert "| + ours, plain text | 50.0 ± 0.0 |" in table
    assert (
        json.loads((out / "results.json").read_text())["from_scratch"]["attentive"][0]["premise masked"][
            "pairs"
        ]
        == 20
    )
    monkeypatch.setattr(runs.models, "load", lambda *_, **__: pytest.fail("ran again"))
    assert build() == table
    write(out / "text/train.jsonl", balanced()[200:300])
    with pytest.raises(pytest.fail.Exception, match="ran again"):
        build()


def test_the_control_a_file_of_pairs_and_the_mean_of_the_natural_sets(small_corpora, tiny_bert, tmp_path):
    out, model = tmp_path / "out", tiny_bert("contradiction", "entailment", "neutral", always="entailment")
    rows = f"control,{write(tmp_path / 'mine.jsonl', leaky(30, seed=5))}"
    experiments(small_corpora, out, rows, str(model), 16, tests="negation-snli,negation-rte,conjnli,sick")
    trained = {
        run.name.split("-")[0]: json.loads((run / "training.json").read_text()) for run in out.glob("runs/*")
    }
    assert {row: record["pairs"] for row, record in trained.items()} == {"control": 12, "mine": 28}
    (tables,) = json.loads((out / "results.json").read_text())["fine_tuned"]["control"]
    cells = {name: cell["accuracy"] for name, cell in tables.pop("Natural sentences (accuracy)").items()}
    share = sum(row["label"] == "entailment" for row in leaky(12)) / 12
    assert cells.pop("mean of the four") == pytest.approx((3 * share + 0.5) / 4)
    assert cells == {"negated SNLI": share, "negated RTE": 0.5, "ConjNLI": share, "SICK test": share}
    assert not tables


def test_each_ablation_switches_off_one_key_of_the_mix(tmp_path, monkeypatch):
    recipes = []

    def dataset(_, source, recipe):
        recipes.append(asdict(load_recipe(recipe)))
        return write(tmp_path / f"{source}.jsonl", balanced())

    monkeypatch.setattr(Sources, "dataset", dataset)
    parts = {"contradictions": False, "chains": 1, "twins": (), "claims": 0}
    for row in ("mix", *(f"no-{part}" for part in parts)):
        assert len(Sources(tmp_path, tmp_path, "training", [], None).pairs(row, 80, 0)) == 80
    whole, *ablated = recipes
    assert whole == asdict(load_recipe("training"))
    assert all(whole[part] != off for part, off in parts.items())
    ablated[2]["quotas"] = whole["quotas"]  # without twins there is no quota of flips
    assert ablated == [whole | {part: off} for part, off in parts.items()]


def test_real_text_is_generated_from_with_the_recipe_and_without_the_test_sentences(small_corpora, tmp_path):
    text = tmp_path / "news.txt"
    text.write_text("Tom bought an old car. Ada will see a poodle. Nobody bought a red car.\n")
    (recipe := tmp_path / "mine.yaml").write_text("format: 1\nsplits: {validation: 0, test: 0}\n")
    folder = Sources(small_corpora, tmp_path, "", [text], None).dataset("real", str(recipe))
    assert {pair.source for pair in read_pairs(folder)} == {
        "Tom bought an old car.",
        "Nobody bought a red car.",
    }
