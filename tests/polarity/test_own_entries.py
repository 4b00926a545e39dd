"""Lexical entries in an operator file, and the lines that --explain offers for it."""

import json
import re
from random import Random

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import monogen
import monogen.spacy_component
from monogen.cli.main import app
from monogen.lexicon.entries.analogy import likeliest_lemma
from monogen.polarity import Polarity, load_operators, parse_operators
from monogen.polarity.own_entries import OwnEntry
from monogen.polarity.suggestions import suggest
from monogen.system.yaml_files import shipped_yaml

TEXT = "Tom has zorbed a dog."
ZORB = '  - {verb: zorb, says: object=up, example: "Tom has zorbed a dog↑."}'


@pytest.fixture
def saved(tmp_path):
    def save(*lines, heading="entries:"):
        (path := tmp_path / "mine.yaml").write_text("\n".join([heading, *lines]), "utf-8")
        return path

    return save


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def offered(explanation):
    return [line for line in explanation.splitlines() if line.startswith("  - {")]


@pytest.mark.parametrize(
    "word, says, example",
    [
        ("verb: zorb", "object=up", "Nobody has zorbed a dog↓."),
        ("verb: zorb", "object=down", "Tom has zorbed dogs↓."),
        ("Verb: Zorb", "Object=Up", "A dog↑ was zorbed."),
        ("verb: zorb", "object=up on=up", "Tom has zorbed a dog↑ on a boat↑."),
        ("verb: zorb", "out_of=up", "Tom has zorbed out of a boat↑."),
        ("verb: zorb", "infinitive=down/-+", "Tom has zorbed to sing↓."),
        ("verb: zorb out", "object=up", "Tom has zorbed out a dog↑."),
        ("noun: blick", "of=up", "Tom bought a blick of wheat↑."),
        ("adjective: zorbful", "of=up", "Tom is zorbful of a dog↑."),
        ("adverb: zorbily", "scope=up", "Tom sang↑ zorbily."),
        ("verb: buy", "object=unknown", "Tom bought a dog? and left."),
    ],
)
def test_an_entry_gives_its_example_the_marks_that_it_lacked(saved, word, says, example):
    path = saved(f'  - {{{word}, says: {says}, example: "{example}"}}')
    text = example.translate(dict.fromkeys(map(ord, "↑↓?")))
    arrowed = {word.rstrip(".") for word in example.split()} - {word.rstrip(".") for word in text.split()}
    assert arrowed <= set(str(monogen.polarize(text, operators=path)).split())
    assert not arrowed <= set(str(monogen.polarize(text)).split())


@pytest.mark.parametrize(
    "heading", ["entries:", "", "operators:\nentries:", "operators:\n  x: {words: [xx], noun: up}\nentries:"]
)
def test_lines_may_stand_alone_or_beside_operators_and_be_pasted_twice(saved, heading):
    assert "dog↑" in str(monogen.polarize(TEXT, operators=saved(ZORB, ZORB, heading=heading)))


def test_an_entry_that_the_lexicon_has_made_needless_still_opens(saved):
    path = saved('  - {preposition: of, says: bare=up, example: "Tom drank a cup of tea↑."}')
    assert "dog?" in str(monogen.polarize(TEXT, operators=path))


@pytest.mark.parametrize(
    "fields, message",
    [
        ("verb: zorb, says: objet=up", r'entry 2 \(verb "zorb"\): there is no slot "objet".*"object"'),
        ("verb: zorb, says: xyzzy=up", "use one of object, .* or a preposition"),
        ("verb: zorb, says: on=upward", 'no effect "upward"; did you mean "up"'),
        ("verb: zorb, says: clause=up/+", "needs two of the signs"),
        ("verb: zorb, says: object = up", "not slot=effect"),
        ("verb: zorb, says: object=up drops", 'only a built-in entry may say "drops"'),
        ("verb: zorb, says: needs=place", 'only a built-in entry may say "needs"'),
        ("verb: zorb, says: object=up, on=up", 'a comma cuts "on=up" off'),
        ("verb: zorb, says: [object=up]", '"says" takes text'),
        ("verb: zorb, says: object=down", "both object=up and object=down"),
        ("verbs: zorb, says: object=up", 'did you mean "verb"'),
        ("particle: zorb, says: object=up", 'no field or word class "particle"; use verb, '),
        ("verb: zorb, noun: zorb, says: object=up", "give one word"),
        ("says: object=up", "give one word"),
        ("verb: zorb", 'it needs "says"'),
        ("verb: blick, says: object=up, example: ''", 'it needs "example"'),
        ("verb: blick, says: object=up, example: Tom has blicked a dog.", "has no arrow"),
        ("verb: blick, says: object=up, example: 'Has Tom blicked a dog?'", "has no arrow"),
        ("verb: blick, says: object=up, example: Tom has blicked a dog↓.", "comes out as .*dog↑"),
        ("verb: blick, says: clause=up, example: Tom has blicked a dog↑.", "comes out as .*dog[?]"),
        ("verb: blik, says: object=up, example: Tom has blicked a dog↑.", "comes out as .*dog[?]"),
        ("noun: blick, says: object=up, example: Tom has blicked a dog↑.", "comes out as .*dog[?]"),
        ("verb: blick, says: object=up, example: Tom↑ has blicked a dog.", "no arrow in .* depends on it"),
        ("verb: blick, says: object=up, example: Tom bought a dog↑.", "no arrow in .* depends on it"),
    ],
)
def test_a_faulty_entry_is_named_with_its_cause(saved, fields, message):
    example = "" if "example" in fields else ", example: Tom has zorbed a dog↑."
    with pytest.raises(monogen.InputError, match=f"mine.yaml: .*{message}"):
        monogen.polarize(TEXT, operators=saved(ZORB, f"  - {{{fields}{example}}}"))


@pytest.mark.parametrize(
    "text, message",
    [
        ("features: {zorb: object=up}", "did you mean 'entries'"),
        ("entrys: []", "did you mean 'entries'"),
        ("entries: {verb: zorb}", "expected a list"),
        ("```yaml\nentries:\n```", "remove the lines of backticks"),
        ("entries: [zorb]", "entry 1: expected a line such as"),
    ],
)
def test_a_faulty_section_is_named(saved, text, message):
    with pytest.raises(monogen.InputError, match=message):
        load_operators(saved(heading=text))


def test_every_call_and_command_takes_entries(saved):
    path, wider = saved(ZORB), "Tom has zorbed an animal."
    assert monogen.label(TEXT, wider).prediction != "entailment"
    assert monogen.label(TEXT, wider, operators=path).prediction == "entailment"
    (pairs := path.with_name("pairs.jsonl")).write_text(json.dumps({"premise": TEXT, "hypothesis": wider}))
    assert json.loads(run("label", pairs, "--operators", path))["prediction"] == "entailment"
    recipe = {"score": 0, "balance": False}
    assert not list(monogen.generate(TEXT, recipe=recipe))
    assert TEXT in {pair.premise for pair in monogen.generate(TEXT, recipe=recipe, operators=path)}
    assert [claim.text for claim in monogen.claims(TEXT, operators=path)] == [TEXT]
    (nlp := spacy.blank("en")).add_pipe("monogen", config={"operators": str(path)})
    assert nlp(TEXT)[4]._.polarity == "up"


@pytest.mark.parametrize("text", ["Tom zorbed a dog.", "They zorbed a dog.", "Tom zorbs a dog."])
def test_a_verb_that_no_dictionary_has_is_inflected_in_twins(saved, text):
    recipe = {"score": 0, "balance": False, "twins": ["negation"]}
    runs = (monogen.generate(text, recipe=recipe, operators=saved(ZORB), seed=seed) for seed in range(6))
    assert set(re.findall(r"n't (zorb\w*)", " ".join(pair.premise for run in runs for pair in run))) == {
        "zorb"
    }


def test_every_slot_has_words_that_say_what_it_asserts():
    slots = shipped_yaml("lexicon/entries/features.yaml")["slots"]
    assert slots.keys() == shipped_yaml("polarity/entry_meanings.yaml")["slots"].keys()


def test_an_entry_may_forbid_a_deletion_and_allows_none(saved):
    def deletes(phrase, *lines):
        premise, operators = f"Tom bought a {phrase}.", saved(*lines)
        hypothesis = f"Tom bought a {phrase.split()[0]}."
        return monogen.label(premise, hypothesis, operators=operators).prediction == "entailment"

    assert deletes("picture of dogs")
    assert not deletes(
        "picture of dogs", "- {noun: picture, says: of=down, example: I saw a picture of dogs↓.}"
    )
    assert not deletes("blick of dogs", "- {noun: blick, says: of=up, example: I saw a blick of dogs↑.}")


def test_explain_gives_each_line_once_with_what_it_says_and_all_of_it_can_be_pasted(saved):
    text = "No one has zorbed a blick of wheat."
    lines = run("polarize", "--text", text, "--explain").splitlines()
    assert offered("\n".join(lines)) == [
        '  - {verb: zorb, says: object=up, example: "No one has zorbed a blick↓ of wheat."}',
        '  - {noun: blick, says: of=up, example: "No one has zorbed a blick of wheat↓."}',
    ]
    assert '"zorb X" stays true when X is made more general' in lines[-4]
    inner = monogen.polarize(text, operators=saved(lines[-1]))
    assert offered(inner.explain()) == [lines[-3].replace("blick↓ of wheat", "blick of wheat↓")]
    pasted = run("polarize", "--text", text, "--explain", "--operators", saved(*lines[-5:]))
    assert pasted.startswith("No↑ one↑ has↓ zorbed↓ a↓ blick↓ of↓ wheat↓")
    assert not offered(pasted)


def test_the_line_is_whole_in_a_narrow_tree_and_in_json_and_keeps_to_what_was_found():
    explain = ("polarize", "--text", TEXT, "--explain")
    assert offered(run(*explain, "--format", "tree", "--width", 30)) == [ZORB]
    assert [each["line"] for each in json.loads(run(*explain, "--format", "json"))["entries"]] == [ZORB]
    assert offered(run(*explain, "--where", "word=dog")) == [ZORB]
    assert offered(run(*explain, "--where", "word=Tom")) == []


@pytest.mark.parametrize("text", ["Has Tom zorbed a dog?", "Tom bought a dog."])
def test_no_line_is_offered_that_would_change_no_mark(text):
    assert offered(monogen.polarize(text).explain()) == []


def test_an_example_may_hold_what_looks_like_an_arrow_or_yaml(saved):
    text = "O'Neil, at n=12 \\ #3: {x}, has zorbed a dog."
    entry = OwnEntry("verbs", "zorb", ("object=up",), text.replace("dog", "dog↑"))
    assert load_operators(saved(entry.line)).entries[0].pieces == [text[:-1], "↑", "."]


@given(st.text(), st.text(st.characters(whitelist_categories=("Ll", "Po", "Ps")), min_size=1))
def test_any_text_survives_being_a_line(text, lemma):
    entry = OwnEntry("nouns", lemma.lower(), ("of=up",), " ".join(f"dog↑ {text}".split()))
    assert "\n" not in entry.line
    assert "\x1b" not in entry.line
    assert parse_operators(entry.line, "mine.yaml").entries == (entry,)


@pytest.mark.parametrize(
    "form, word_class, lemma",
    [
        ("zorbed", "verbs", "zorb"),
        ("zorbulated", "verbs", "zorbulate"),
        ("zorbifies", "verbs", "zorbify"),
        ("zorbizing", "verbs", "zorbize"),
        ("glipped", "verbs", "glip"),
        ("zorbides", "nouns", "zorbide"),
        ("zorb", "verbs", "zorb"),
    ],
)
def test_an_unlisted_word_gets_its_lemma(form, word_class, lemma):
    assert likeliest_lemma(form, word_class) == lemma


@pytest.mark.parametrize(
    "name", ["real/news.txt", "real/biomedical.txt", "real/legal.txt", "real/ewt-dev.conllu"]
)
def test_lines_for_real_sentences_work_when_pasted(corpora, saved, name):
    texts = Random(0).sample([each.text for each in monogen.read(corpora / name)][:600], 100)
    marked = {each: lines for each in monogen.polarize(texts) if (lines := suggest(each))}
    assert len(marked) >= 5

    def unknown(sentence):
        return sum(mark.polarity is Polarity.UNKNOWN for mark in sentence.marks)

    for before, suggestions in marked.items():
        after = monogen.polarize(before.sentence, operators=saved(*(each.entry.line for each in suggestions)))
        assert unknown(after) < unknown(before), before.text
    everything = saved(*(each.entry.line for suggestions in marked.values() for each in suggestions))
    assert "dog?" in str(monogen.polarize(TEXT, operators=everything))
