"""However a text was saved, the noun under its negative is marked down, or the sentence is left alone."""

import html
import json
import re
import textwrap
import unicodedata

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import monogen
from monogen.cli.main import app
from monogen.readers.prose.cleaning import clean, original_span
from monogen.readers.prose.segmenting import CUT_OFF, DAMAGED

DIDNT, NEVER, NOBODY = "Ann didn't buy a dog.", "Ann never bought a dog.", "Nobody bought a dog."
APOSTROPHES = [
    *'´ʼ`‘′＇\ufffd?";Õ ',
    " ' ",
    " '",
    "’ ",
    "''",
    "\\'",
    "&#39;",
    "&amp;#39;",
    " #39;",
    "\\u2019",
    "",
]
MARKERS = [
    "9\t",
    "s-12\t",
    "9. ",
    "9.",
    "9) ",
    "(9) ",
    "[9] ",
    "9: ",
    "9 ",
    "9 - ",
    "#9 ",
    "2.1 ",
    "2.1.3. ",
    "(a) ",
]
MARKERS += [
    "b) ",
    "c. ",
    "B. ",
    "(iv) ",
    "IV. ",
    "3(a)(ii) ",
    "§ 4. ",
    "Section 4. ",
    "• ",
    "•",
    "\uf0b7\t",
    "o ",
    "- ",
]
MARKERS += ["– ", "* ", "> ", "- [x] "]
MENDED = {
    **{f"Ann didn{mark}t buy a dog.": DIDNT for mark in APOSTROPHES},
    **{marker + NOBODY: NOBODY for marker in MARKERS},
    **{
        f"Ann nev{gap}er bought a dog.": NEVER
        for gap in ["-\n", "- ", "-", "\u00ad", "\u00ad\n", "\u200b", "\u2060"]
    },
    "Ann didnâ€™t buy a dog.": "Ann didn’t buy a dog.",
    "Ann didn\x92t buy a dog.": "Ann didn’t buy a dog.",
    "Ann did'nt buy a dog.": DIDNT,
    "Ann did n ' t buy a dog.": DIDNT,
    "Ann can 't buy a dog.": "Ann can't buy a dog.",
    "We sha'n't buy a dog.": "We shan't buy a dog.",
    "Ann neednt buy a dog.": "Ann needn't buy a dog.",
    "i wont buy a dog": "i won't buy a dog",
    "ANN DIDNT BUY A DOG.": "ANN DIDN'T BUY A DOG.",
    "Few\u00ad people bought a dog.": "Few people bought a dog.",
    "Noone bought a dog.": "No one bought a dog.",
    "No-\nbody bought a dog.": NOBODY,
    "Ｎｏｂｏｄｙ bought a dog.": NOBODY,
    "Nobody ﬁ nds a ﬂuffy dog.": "Nobody finds a fluffy dog.",
    "Nobody bought a well-\nknown dog.": "Nobody bought a well-known dog.",
    **{
        f"Ann did{written} buy a dog.": "Ann did not buy a dog."
        for written in [
            "not",
            "\u00a0not",
            "\u200bnot",
            " **not**",
            " _not_",
            " <b>not</b>",
            " [not](/why)",
            ' <a href="/why">not</a>',
        ]
    },
}
WHOLE = [
    "Nobody at the dept. store bought a dog.",
    "Nobody gave Capt. Lee a dog.",
    "Nobody gave J. Smith a dog.",
    "Nobody in the U.S. Army bought a dog.",
    "No study by Lee et al. used a dog.",
    "No study by Lee et al. (2004) used a dog.",
    "Nobody paid approx. 5 dollars for a dog.",
    "Nobody in Fig. 2 has a dog.",
    "Nobody in Figs. 2 and 3 has a dog.",
    "No s.c. dose killed a dog.",
    "Nobody at No. 5 bought a dog.",
    "Nobody at the Natl. Museum bought a dog.",
    "Nobody came at 5 p.m. Monday with a dog.",
]
UNREADABLE = [
    "ne ver",
    "n0t",
    "nоt",
    "nevr",
    "n\ufffdver",
    "not*",
    "~~not~~",
    "𝐧𝐨𝐭",
    "n o t",
    "never2",
    "didn",
]
UNREADABLE += [
    "dosen't",
    "did-not",
    "didn - t",
    "dnt",
    "nevver",
    "doesent",
    "not-",
    "can'",
    "neverdid",
    "dont't",
]


def run(*arguments, given=None):
    result = CliRunner().invoke(app, [*map(str, arguments)], input=given)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def marked(*arguments, given=None):
    return run("polarize", *arguments, "--format", "json", "--workers", "1", given=given)


def dog(sentence):
    return next(token["polarity"] for token in sentence["tokens"] if token["text"].lower().endswith("dog"))


@pytest.fixture(params=["file", "standard input", "cell", "typed"])
def way_in(request, tmp_path):
    def way_in(text):
        if request.param == "standard input":
            return marked("-", given=text.encode())
        if request.param == "typed":
            return marked(f"--text={text}")
        path = tmp_path / ("a.txt" if request.param == "file" else "a.jsonl")
        path.write_text(text if request.param == "file" else json.dumps({"text": text}), "utf-8")
        return marked(path)

    return way_in


def test_what_is_certain_is_mended(way_in):
    found = {text: [(each["text"], dog(each)) for each in way_in(text)] for text in MENDED}
    assert {text: got for text, got in found.items() if got != [(MENDED[text], "down")]} == {}


def test_no_sentence_is_cut_at_an_abbreviation(tmp_path):
    (tmp_path / "a.txt").write_text(" ".join(WHOLE))
    found = marked(tmp_path / "a.txt")
    assert [sentence["text"] for sentence in found] == WHOLE
    assert "up" not in map(dog, found)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Nobody chose plan B.", "Ann sang."],
        ["Nobody called me.", "Ann sang."],
        ["Nobody had a CT.", "Ann sang."],
        ["Ann said no.", "Tom sang."],
        ["Nobody came.", "20 people sang."],
        ["nobody came.", "ann sang."],
        ["NOBODY CAME.", "ANN SANG."],
    ],
)
def test_sentences_are_cut_where_they_end(sentences):
    assert [sentence["text"] for sentence in marked("-", given=" ".join(sentences))] == sentences


def test_a_quotation_of_several_sentences_is_split_and_leaves_no_stray_mark():
    found = monogen.readers.stream.parse(
        "“Owls hum. No dog barked. They hid,” Ann said. “It rained. We left.”", split=True
    )
    assert [sentence.text for sentence in found if sentence.error != CUT_OFF] == [
        "Owls hum.",
        "No dog barked.",
        "It rained.",
        "We left.",
    ]


@pytest.mark.parametrize("word", UNREADABLE)
def test_what_may_be_a_negative_gives_no_mark_no_pair_and_no_proof(word):
    text = f"The boys {word} buy a big dog."
    assert next(monogen.parse(text)).error.endswith(DAMAGED)
    assert dog(*marked("--text", text)) == "unknown"
    assert list(monogen.generate(text)) == []
    assert monogen.label(text, text.replace("big ", "")).prediction == "unknown"


def test_a_derivation_with_a_damaged_negative_is_not_used(tmp_path):
    tree = r"(<T S[dcl] 1 2> (<L NP X X Ann NP>) (<L S[dcl]\NP X X {} X>) )"
    (tmp_path / "a.auto").write_text("\n".join(map(tree.format, ["has", "hasn´t"])), "utf-8")
    assert [bool(sentence.derivation) for sentence in monogen.read(tmp_path / "a.auto")] == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        "Ann's no-one-knows dog won T-shirts.",
        "We rent a not-for-profit barn at No. 5 and/or No.7.",
        "Don T. Smith is noting either TNFα or NO2 in barley.",
        "9 dogs and 2*3*4 snake_case_names cost -5 dollars.",
        "A. Smith did n't see pre- and post-war cats.",
        "3.5 million cats re-signed.",
    ],
)
def test_sound_text_is_left_as_it_is(text):
    (sentence,) = monogen.parse(text)
    assert sentence.text == text
    assert DAMAGED not in (sentence.error or "")


@pytest.mark.parametrize(
    "text",
    [
        "You may not:\n(a) buy a dog; or\n(b) sell a dog.",
        "You must not:\n\n- Buy a dog.\n- Sell a dog.",
        "We will close your account if:\n1. You buy a dog.\n2. You sell a dog.",
        "Nobody may\n• buy a dog\n• sell a dog",
        "Nobody at the Metrop. Museum bought a dog.",
        "Nobody ... Ann bought a dog.",
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_what_only_completes_a_negative_is_not_read_alone(text, name, tmp_path):
    (tmp_path / name).write_text(f"{text}\n\nThe boy bought a cat.\n", "utf-8")
    *doubted, free = monogen.read(tmp_path / name)
    assert doubted[-1].error == CUT_OFF or doubted[-1].text.startswith("Nobody")
    assert "up" not in [dog(each) for each in marked(tmp_path / name) if "dog" in each["text"]]
    assert free.error is None


@pytest.mark.parametrize("width", range(12, 70, 5))
def test_wrapping_at_any_width_cuts_off_no_negative(width, way_in):
    text = "Nobody at the old store in Leeds has ever sold Mary Smith a dog."
    assert [each["text"] for each in way_in(textwrap.fill(text, width))] == [text]


def test_a_page_break_cuts_off_no_negative():
    text = "It rained all day. Nobody at the\nold store in Leeds has ever\n\n12\n\nbought a dog.\n"
    assert marked("-", given=text)[-1]["text"] == "Nobody at the old store in Leeds has ever bought a dog."


def test_pairs_are_made_from_the_mended_text(tmp_path):
    (tmp_path / "a.txt").write_text("9\ti wont buy a car\n10\tAnn didn´t buy a dog.\n", "utf-8")
    pairs = run("generate", tmp_path / "a.txt", "-o", "-", "--workers", "1")
    assert {pair["source"]["text"] for pair in pairs} == {"i won't buy a car", DIDNT}
    assert not [pair for pair in pairs if re.search(r"'tnt|´|\t", pair["premise"] + pair["hypothesis"])]


def test_label_reads_the_mended_text(tmp_path):
    rows = [
        {"premise": text, "hypothesis": text.replace("a dog", "an animal")}
        for text in MENDED
        if "a dog" in text
    ]
    rows += [{"premise": "Ann didn´t buy a dog.", "hypothesis": "Ann didn&#39;t buy a poodle."}]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    *unsound, sound = run("label", tmp_path / "a.jsonl", "-o", "-", "--workers", "1")
    assert "entailment" not in [row["prediction"] for row in unsound]
    assert sound["prediction"] == "entailment"


def test_a_word_that_may_or_may_not_be_a_contraction_is_not_guessed():
    (sentence,) = monogen.parse("As is his wont, Tom bought a dog.")
    assert (sentence.text, sentence.error) == ("As is his wont, Tom bought a dog.", f"'wont' {DAMAGED}")


def test_a_string_of_several_sentences_is_split_for_pairs_only():
    text = "Nobody bought a dog. Ann has a cat."
    assert {pair.source.text for pair in monogen.generate(text)} == {NOBODY, "Ann has a cat."}
    assert [sentence.text for sentence in monogen.parse(text)] == [text]


@pytest.mark.parametrize("pipes", [[], ["sentencizer"]])
def test_the_spacy_component_marks_the_text_as_it_stands(pipes):
    nlp = spacy.blank("en")
    for pipe in [*pipes, "monogen"]:
        nlp.add_pipe(pipe)
    texts = [
        "Ann didnâ€™t buy a dog.",
        "Ann nev-\ner bought a dog.",
        WHOLE[0],
        "9\tNobody bought a dog.",
        "Ann has a dog.",
    ]
    doc = nlp("\n\n".join(texts))
    assert [token._.polarity for token in doc if token.text == "dog"] == ["down"] * 4 + ["up"]


@given(st.sampled_from([DIDNT.replace("'", "’"), NEVER, NOBODY]), st.data())
def test_no_way_of_saving_changes_the_sentence(text, data):
    ways = [
        lambda text: text.encode().decode("cp1252"),
        lambda text: html.escape(text).encode("ascii", "xmlcharrefreplace").decode(),
        lambda text: unicodedata.normalize("NFD", text.replace(" ", "\u00a0")),
    ]
    at = data.draw(st.integers(0, len(text)))
    broken = text[:at] + data.draw(st.sampled_from("\ufeff\u200e\u2060")) + text[at:]
    assert clean(data.draw(st.sampled_from(ways))(text)) == clean(broken) == text


@given(st.text("an’t -\n*_9.&#;\u00adﬁ", max_size=30))
def test_a_span_of_the_cleaned_text_lies_in_the_original(text):
    cleaned = clean(text)
    for start in range(len(cleaned) + 1):
        first, last = original_span(text, cleaned, start, len(cleaned))
        assert 0 <= first <= last <= len(text)
