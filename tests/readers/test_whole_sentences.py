"""No line break, mark or tag cuts a sentence off from its negative, or changes its words."""

import json
import random

import pytest
from typer.testing import CliRunner

from monogen.cli.main import app
from monogen.parsing.gapping import GAPPED
from monogen.readers.prose.run_ons import RUN_ON
from monogen.readers.prose.segmenting import CUT_OFF, HALF_STRUCK

END = " bought a red car."
FARMER = "The/DT/2/det farmer/NN/3/nsubj fed/VBD/0/root a/DT/5/det goat/NN/3/obj "


def run(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments), "--workers", "1"])
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def marked(path):
    return run("polarize", path, "--format", "json")


def texts(path):
    return [sentence["text"] for sentence in marked(path)]


def sources(path):
    return {pair["source"]["text"] for pair in run("generate", path, "-o", "-")}


def car(sentence):
    return next(token["polarity"] for token in sentence["tokens"] if token["text"] == "car")


@pytest.mark.parametrize(
    ("name", "gap"), [("a.md", "\n"), ("a.md", "  \n"), ("a.md", "<BR>"), ("a.txt", "\n")]
)
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("No one who reads", "The Times"),
        ("No one who reads", "Le Monde"),
        ("No reader of", "A Tale of Two Cities"),
        ("No one who reads Vogue,", "The Times or Time"),
        ("No one who watched Jeopardy!", "Masters"),
        ("No one who saw Mamma Mia!", "The Musical"),
    ],
)
def test_a_line_that_begins_with_a_title_goes_on(first, second, name, gap, save):
    (sentence,) = marked(save(name, first + gap + second + END))
    assert sentence["text"] == f"{first} {second}{END}"
    assert car(sentence) != "up"


@pytest.mark.parametrize("indent", ["", "> ", "- "])
@pytest.mark.parametrize(
    "start",
    [
        "No one who saw\nIt",
        "No student reading\nNo Logo",
        "The man who reads\nThe Times",
        "Less than half of those who read\nThe Times",
        "A minority of the people reading\nThe economist",
        "Less than half of those who saw Star Wars:\nThe Last Jedi",
        "At most ten fans of Smith vs.\nThe State",
        "It is a myth\nThe farmer",
    ],
)
def test_a_soft_break_is_a_space(start, indent, save):
    assert texts(save("a.md", indent + start + END)) == [start.replace("\n", " ") + END]


def test_it_does_not_matter_where_a_markdown_paragraph_is_wrapped(save):
    paragraph = (
        "No one who reads The Times bought a red car. Few fans of Jeopardy! Masters met Dr. Lee in May. "
        "The man from A Tale of Two Cities did <del>not ever</del> sing.<sup>1</sup> "
        "Did Tom see Paris? He hid."
    )
    chance = random.Random(0)
    wrapped = ["".join(word + chance.choice("  \n") for word in paragraph.split()) for _ in range(30)]
    whole = texts(save("a.md", paragraph))
    assert len(whole) == 5
    assert texts(save("b.md", "\n\n".join(wrapped))) == whole * len(wrapped)


@pytest.mark.parametrize(("name", "gap"), [("a.md", "  \n"), ("a.txt", "\n")])
def test_a_title_below_what_may_be_a_heading_is_not_read_alone(name, gap, save):
    assert marked(save(name, f"No student reading{gap}The Times{END}"))[-1]["error"] == CUT_OFF


@pytest.mark.parametrize(("name", "gap"), [("a.md", "  \n"), ("a.txt", "\n")])
@pytest.mark.parametrize("subject", ["Less than half of the students", "At most ten students"])
def test_an_upper_bound_reaches_past_a_line_break(subject, name, gap, save):
    assert car(marked(save(name, f"{subject} reading{gap}The Times{END}"))[-1]) != "up"


def test_a_letter_that_names_a_thing_is_no_sign_of_two_sentences(save):
    (sentence,) = marked(save("a.txt", "Tom took vitamin A and bought a car."))
    assert car(sentence) == "up"


@pytest.mark.parametrize("above", ["Ann sang  \n", "Nobody came.\n", "**No refunds**\n", "Nobody came  \n"])
def test_a_line_that_plainly_starts_afresh_is_its_own_sentence(above, save):
    _, second = marked(save("a.md", f"{above}The boy{END}"))
    assert (second["text"], car(second)) == (f"The boy{END}", "up")


@pytest.mark.parametrize(
    "start",
    [
        "No one who watched Jeopardy! Masters",
        "No fan of Panic! At The Disco",
        "No one who saw Mamma Mia! The Musical",
        "No one who saw Airplane! The sequel",
        "No one who read Who Moved My Cheese? Revisited",
        'No one who read "Is it me?" Monday',
        "At most three people who watched Zap!! Live",
        "no one who watched zap! masters",
        "NO FAN OF ZAP! MASTERS",
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.csv"])
def test_a_mark_inside_a_name_ends_no_sentence(start, name, save):
    text = start + END
    path = save(name, f"Owls hum. {text}")
    _, sentence = marked(path)
    assert sentence["text"] == text
    assert car(sentence) != "up"
    assert sources(path) <= {"Owls hum.", text}


def test_a_name_with_a_mark_in_the_subject_keeps_its_marks(save):
    sentences = [f"Nobody at Yahoo! Finance{END}", f"Yahoo! Finance{END}"]
    path = save("a.txt", " ".join(sentences))
    assert list(map(car, marked(path))) == ["down", "up"]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Nobody came!", f"Tom{END}"],
        ["Stop!", f"Tom{END}"],
        ["Did nobody see Paris?", f"Tom{END}"],
        ["If it rains, will nobody see Paris?", f"Tom{END}"],
        ["Nobody likes Paris!", f"The boy{END}"],
    ],
)
def test_a_mark_that_plainly_ends_a_sentence_still_does(sentences, save):
    assert texts(save("a.txt", " ".join(sentences))) == sentences


@pytest.mark.parametrize(
    "start",
    [
        "Nobody likes Paris! Tom",
        "Nobody came\nThe boy",
        "Ann sang\nThe boy",
        "Tom dreamed\nA farmer",
        "Ann sang in 2020\nHe",
    ],
)
def test_what_may_be_two_sentences_gives_no_pair(start, save):
    path = save("a.md", start + END)
    assert [sentence["error"] for sentence in marked(path)] == [RUN_ON]
    assert sources(path) == set()


def test_a_contracts_capitals_are_no_sign_of_two_sentences(save):
    (sentence,) = marked(save("a.txt", "Nobody may say that You bought a car."))
    assert "error" not in sentence


TAGGED = {
    "Ann <del>never</del> sang.": "Ann sang.",
    "Ann <S class=x>never</S> sang <strike>badly</strike>.": "Ann sang.",
    "Ann <del>did <s>not</s> <b>ever</b></del><ins>did</ins> sing.": "Ann did sing.",
    "<del>Nobody sang. Tom hid.</del> Ann sang.": "Ann sang.",
    'Ann <span style="text-decoration: line-through">never</span> <span>sang</span>.': "Ann sang.",
    "No<sup>1</sup> dog saw a<sup>b</sup> car<sup>2,3</sup>.<sup>[4]</sup>": "No dog saw a car.",
    '<sup>1</sup>Nobody sang <sup id="a"><a href="#b">2</a></sup>.': "Nobody sang.",
    "Nobody¹ used Acme<sup>TM</sup> in 2019<sup>3</sup>.²": "Nobody used Acme in 2019.",
    "Ann put 10<sup>6</sup> cells on 5 m<sup>2</sup> or 6 m².": "Ann put 10^6 cells on 5 m^2 or 6 m².",
    "Ann found <sup>14</sup>C in CO<sub>2</sub> on the 1<sup>st</sup>.": "Ann found 14C in CO2 on the 1st.",
    "Ann saw ER<sup>+</sup> and ApoE<sup>-/-</sup> mice.": "Ann saw ER^+ and ApoE^-/- mice.",
    "Ann put Mg²⁺ on 4 feet² or 3 in<sup>2</sup>.": "Ann put Mg²⁺ on 4 feet² or 3 in^2.",
    "Ann did<sup>not</sup> sing.": "Ann did not sing.",
    "Ann -LRB- a vet -RRB- sang.": "Ann (a vet) sang.",
}


@pytest.mark.parametrize("name", ["a.md", "a.txt", "a.jsonl"])
def test_tags_are_read_as_a_page_shows_them(name, save):
    written = (json.dumps({"text": text}) if name == "a.jsonl" else text for text in TAGGED)
    assert texts(save(name, "\n\n".join(written))) == list(TAGGED.values())


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("mark", ["<sup>1</sup>", "¹"])
def test_a_footnote_mark_hides_no_full_stop(mark, gap, name, save):
    first, second = marked(save(name, f"Nobody who came sang.{mark}{gap}Tom{END}"))
    assert (first["text"], second["text"], car(second)) == ("Nobody who came sang.", f"Tom{END}", "up")


def test_a_strike_may_hold_several_paragraphs_but_one_in_code_holds_none(save):
    content = "Use `<s>` here. Owls hum. Use `</s>` there.\n\n<del>\n\nTom sang.\n\n</del>\n\nAnn hid."
    assert texts(save("a.md", content)) == ["Use ‹s› here.", "Owls hum.", "Use ‹/s› there.", "Ann hid."]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize("text", ["Ann <s>never sang.", "Ann never</del> sang."])
def test_half_a_strike_is_not_guessed(text, name, save):
    (sentence,) = marked(save(name, text))
    assert sentence["error"].endswith(HALF_STRUCK)


def conllu(spec):
    """word/tag/head/relation, with a final + for no space after it; or 2-3=won't for a range."""
    lines, number = [], 0
    for item in spec.split():
        misc = "SpaceAfter=No" if item.endswith("+") else "_"
        if "=" in item:
            lines.append("\t".join([*item.rstrip("+").split("="), *"_" * 7, misc]))
        else:
            word, tag, head, relation = item.rstrip("+").split("/")
            lines.append(f"{(number := number + 1)}\t{word}\t_\t_\t{tag}\t_\t{head}\t{relation}\t_\t{misc}")
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("has_text", [True, False])
@pytest.mark.parametrize("space", ["", "+"])
@pytest.mark.parametrize(
    ("token", "first", "second", "read"),
    [
        ("won't", "will", "not", "won't"),
        ("won’t", "wo", "n't", "won’t"),
        ("didn't", "did", "not", "didn't"),
        ("can't", "can", "n't", "can't"),
        ("cannot", "can", "not", "cannot"),
        ("wont", "will", "not", "will not"),
    ],
)
def test_a_range_is_read_as_it_is_written(token, first, second, read, space, has_text, save):
    spec = f"Tom/NNP/4/nsubj 2-3={token} {first}/MD/4/aux {second}/RB/4/advmod buy/VB/0/root a/DT/6/det "
    comment = f"# text = Tom {token} buy a car.\n" * has_text
    path = save("a.conllu", comment + conllu(f"{spec} car/NN/4/obj{space} ././4/punct"))
    (sentence,) = marked(path)
    assert (sentence["text"], car(sentence)) == (f"Tom {read} buy a car.", "down")
    assert sources(path) == {sentence["text"]}


def test_a_negative_with_no_range_is_not_glued_to_its_verb(save):
    spec = "Tom/NNP/4/nsubj will/MD/4/aux+ not/RB/4/advmod sing/VB/0/root+ ././4/punct"
    assert texts(save("a.conllu", "# text = Tom won't sing.\n" + conllu(spec))) == ["Tom will not sing."]


@pytest.mark.parametrize(
    "rest",
    [
        "and/CC/8/cc the/DT/8/det boy/NN/3/conj a/DT/10/det horse/NN/8/orphan",
        "and/CC/8/cc the/DT/8/det boy/NN/3/conj too/RB/8/advmod",
        "before/IN/8/mark the/DT/8/det boy/NN/3/advcl a/DT/10/det horse/NN/8/orphan:obj",
    ],
)
def test_a_tree_with_a_verb_left_out_gives_no_pair(rest, save):
    path = save("a.conllu", conllu(FARMER + rest))
    assert marked(path)[0]["error"] == GAPPED
    assert sources(path) == set()


@pytest.mark.parametrize(
    "rest", ["and/CC/8/cc a/DT/8/det horse/NN/5/conj", "and/CC/9/cc was/VBD/9/cop a/DT/9/det hero/NN/3/conj"]
)
def test_a_tree_with_all_its_verbs_is_marked(rest, save):
    (sentence,) = marked(save("a.conllu", conllu(FARMER + rest)))
    assert sentence["tokens"][4]["polarity"] == "up"


@pytest.mark.parametrize("comment", ["", "# text = The farmer fed a goat {0} Rex {1} .\n"])
@pytest.mark.parametrize(
    ("left", "right", "read"),
    [("-LRB-", "-RRB-", "(Rex)"), ("-lsb-", "-rsb-", "[Rex]"), ("``", "''", '"Rex"')],
)
def test_a_treebanks_escapes_reach_no_pair(left, right, read, comment, save):
    spec = f"{FARMER} {left}/-LRB-/7/punct Rex/NNP/5/appos {right}/-RRB-/7/punct ././3/punct"
    path = save("a.conllu", comment.format(left, right) + conllu(spec))
    assert texts(path) == [f"The farmer fed a goat {read}."]
    assert sources(path) <= set(texts(path))
