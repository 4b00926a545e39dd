import json

import pytest

from monogen.experiments import benchmarks, runs
from monogen.experiments.__main__ import experiments
from monogen.pairs import read_pairs
from tests.audit.samples import balanced, leaky, write


@pytest.fixture
def small_corpora(tmp_path):
    nli = tmp_path / "corpora/nli"
    (nli / "help-test").mkdir(parents=True)
    for name in ("help-test/up.jsonl", "glue-diagnostic.tsv", "med-dev.tsv"):
        write(nli / name, [{**row, "premise": row["premise"].upper()} for row in balanced()[:8]])
    for name in ("sick-test.txt", "mnli-matched.tsv", "mnli-mismatched.tsv"):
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
        json.loads((out / "results.json").read_text())["from_scratch"]["attentive"]["premise masked"]["pairs"]
        == 20
    )
    monkeypatch.setattr(runs.models, "load", lambda *_, **__: pytest.fail("ran again"))
    assert build() == table
    write(out / "text/train.jsonl", balanced()[200:300])
    with pytest.raises(pytest.fail.Exception, match="ran again"):
        build()
