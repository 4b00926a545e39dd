import json
from types import SimpleNamespace

import pytest
import yaml
from typer.testing import CliRunner

import monogen
from monogen.cli.main import app
from tests.audit.samples import write
from tests.dataset.claim_samples import CLAIMS, KINDS, SENTENCES, SUED, pair_of
from tests.dataset.samples import generate, records

BEFORE = ["The sun rose.", "The river froze.", "It rained."]
PASSAGE = " ".join([*BEFORE, SUED])


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def is_spanned(pair):
    edit, premise = pair["edit"], pair["premise"]
    start, end = edit["start"], edit["end"]
    return (premise[start:end], premise[:start] + edit["to"] + premise[end:]) == (
        edit["from"],
        pair["hypothesis"],
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    place = tmp_path_factory.mktemp("claims")
    (place / "in.txt").write_text("\n\n".join(SENTENCES))
    (place / "recipe.yaml").write_text(yaml.safe_dump(CLAIMS | {"splits": {"validation": 0, "test": 0}}))
    generate(place / "in.txt", "-o", place / "out", "--recipe", place / "recipe.yaml")
    return place / "out"


@pytest.mark.parametrize(("kind", "premise", "hypothesis", "label"), KINDS)
def test_each_kind_has_its_label(kind, premise, hypothesis, label):
    pair = pair_of(premise, hypothesis, label)
    assert (pair.phenomenon, pair.edit.kind, pair.label) == ("claim", kind, label)
    assert pair.premise == pair.source.text == premise
    assert pair.proof[-1].result == hypothesis
    assert is_spanned(pair)


def test_the_recipe_gives_only_claims_and_no_swaps(folder):
    rows = records(folder / "train.jsonl")
    assert {row["phenomenon"] for row in rows} == {"claim"}
    assert {row["label"] for row in rows} == {"entailment", "neutral", "contradiction"}
    assert {row["premise"] for row in rows} <= set(SENTENCES)
    assert all(map(is_spanned, rows))


def test_the_recipe_by_name_gives_the_same_from_the_command_and_the_call():
    printed = generate("-", "-o", "-", "--recipe", "claims", stdin="\n\n".join(SENTENCES)).stdout
    ids = [json.loads(line)["id"] for line in printed.splitlines()]
    assert ids
    assert ids == [pair.id for pair in monogen.generate(SENTENCES, recipe="claims")]


@pytest.mark.parametrize("recipe", ["default", "three-way", "training"])
def test_other_recipes_have_the_claims_of_their_labels(recipe):
    for _, premise, hypothesis, label in KINDS[1:]:  # a plain deletion gives the first pair too
        is_wanted = recipe != "default" or label != "contradiction"
        assert bool(pair_of(premise, hypothesis, label, extends=recipe)) == is_wanted, hypothesis


@pytest.mark.parametrize("keys", [{"extends": "help"}, {"extends": "default", "claims": 0}])
def test_a_recipe_without_claims_has_none(keys):
    pairs = list(monogen.generate([*SENTENCES, "Every old dog chased a black cat."], recipe=CLAIMS | keys))
    assert pairs
    assert "claim" not in {pair.phenomenon for pair in pairs}


@pytest.mark.parametrize("context", [1, 2, 3])
def test_context_puts_the_sentences_before_the_source_in_the_premise(context):
    pair = pair_of(PASSAGE, "Ames sued Brandt.", "entailment", context=context)
    assert pair.premise == " ".join([*BEFORE, SUED][-context:])
    assert pair.source.text == SUED
    assert [step.kind for step in pair.proof] == ["delete_sentence"] * (context > 1) + ["clause"]
    assert is_spanned(pair)


def test_context_from_a_file_stays_within_its_paragraph(tmp_path):
    (tmp_path / "in.txt").write_text(f"The river froze.\n\nIt rained. {SUED}\n")
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(CLAIMS | {"context": 3}))
    generate(tmp_path / "in.txt", "-o", tmp_path / "out.jsonl", "--recipe", tmp_path / "recipe.yaml")
    rows = [row for row in records(tmp_path / "out.jsonl") if row["label"] == "entailment"]
    assert {row["premise"] for row in rows if row["source"]["text"] == SUED} == {f"It rained. {SUED}"}


def test_a_neutral_claim_is_not_set_in_a_passage_that_settles_it():
    pair = pair_of(f"Brandt sued Ames last year. {SUED}", "Brandt sued Ames.", "neutral", context=2)
    assert (pair.premise, pair.label) == (SUED, "neutral")


def test_an_excluded_sentence_is_in_no_premise(tmp_path):
    test_set = write(tmp_path / "test.jsonl", [{"premise": BEFORE[-1], "hypothesis": "It is wet."}])
    text, recipe = f"{PASSAGE}\n\nThe sun set. {SENTENCES[1]}", CLAIMS | {"context": 2}
    assert any(BEFORE[-1] in pair.premise for pair in monogen.generate(text, recipe=recipe))
    kept = list(monogen.generate(text, recipe=recipe, exclude=test_set))
    assert kept
    assert not any(BEFORE[-1] in pair.premise for pair in kept)


def test_verify_keeps_exchanged_roles_unless_they_are_disputed():
    def kinds(verify):
        runs = (monogen.generate(SENTENCES, recipe=CLAIMS, seed=seed, verify=verify) for seed in range(3))
        return {pair.edit.kind for pairs in runs for pair in pairs}

    assert "roles" in kinds(True)
    assert "roles" not in kinds(lambda pairs: [SimpleNamespace(prediction="entailment") for _ in pairs])


def test_the_summary_does_not_advise_what_the_recipe_has(tmp_path):
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(CLAIMS))
    text = "\n\n".join(f"Tom met {count} doctors, and Ann sold {count} cats." for count in range(2, 60))
    summary = generate("-", "-o", "-", "--recipe", tmp_path / "recipe.yaml", stdin=text).stderr
    assert "enough of its label" in summary
    assert "balance: false" not in summary


@pytest.mark.parametrize("figure", ["0.00", "1٢"])
def test_a_figure_with_no_digit_to_change_is_left_alone(figure):
    text = f"The dose was {figure} mg, and Tom left."
    assert list(monogen.generate(text, recipe=CLAIMS))
    assert monogen.label(text, "The dose was 0.3 mg.").prediction == "unknown"


def test_more_than_three_sentences_are_refused():
    with pytest.raises(monogen.MonogenError, match="context"):
        monogen.generate(PASSAGE, recipe=CLAIMS | {"context": 4})


def test_the_card_the_audit_and_the_scores_count_claims(folder, tmp_path):
    rows = records(folder / "train.jsonl")
    card = (folder / "README.md").read_text()
    assert f"| claim | {len(rows)} | 0 | 0 | {len(rows)} |" in card
    assert "Where `phenomenon` is `claim`" in card
    assert json.loads(run("audit", folder, "--json", "--workers", 1))["phenomena"] == {"claim": len(rows)}
    answers = write(
        tmp_path / "answers.jsonl", [{"id": row["id"], "prediction": row["label"]} for row in rows]
    )
    report = run("evaluate", folder, "--predictions", answers)
    assert "100.0" in report
    assert "claim" in report


def test_a_verb_that_may_be_the_speakers_is_not_given_to_the_one_spoken_of():
    claims = monogen.claims("She announced that he won a prize and asked that guests stand.")
    assert [claim.text for claim in claims][1:] == ["She announced that he won a prize."]


@pytest.mark.parametrize(("subject", "is_open"), [("We", False), ("They", True)])
def test_the_speakers_own_wish_may_be_the_act_itself(subject, is_open):
    pairs = monogen.generate(f"{subject} wanted to thank the nurses for the flowers.", recipe=CLAIMS)
    assert any(pair.edit.kind == "unasserted" for pair in pairs) == is_open


def test_a_figure_that_the_parser_left_loose_is_not_changed(caplog):
    pairs = monogen.generate("Ross trained 10% of the time at best.", recipe=CLAIMS)
    assert "figure" not in {pair.edit.kind for pair in pairs}
    assert not caplog.records


@pytest.mark.parametrize(("bought", "is_exchanged"), [("broccoli", False), ("Orla", True)])
def test_a_common_noun_that_is_tagged_as_a_name_keeps_its_role(bought, is_exchanged):
    pairs = monogen.generate(f"Alice bought {bought} and photographed a beetle.", recipe=CLAIMS)
    assert any(pair.hypothesis.endswith("bought Alice.") for pair in pairs) == is_exchanged
