import subprocess
import sys
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.ccg import RawText, Sentence
from monogen.polarity import polarize
from monogen.readers.stream import parse
from monogen.system.errors import MonogenError

# Each arrow is the mark that the word must get.
MARKED = [
    "No dog↓ barked↓.",
    "Every farmer↓ who owns↓ a donkey↓ feeds↑ it.",
    "Every guest↓ who brought↑ no wine↑ bought↑ a cake↑.",
    "At most three sailors↓ repaired↓ a boat↓.",
    "Exactly two pilots= landed=.",
    "Most tenants= signed↑ a letter↑.",
    "Few tourists visited↓ any museums↓.",
    "All the residents↓ of the town left↑.",
    "Tom drank all the milk↓.",
    "The kids↓ have all bought↑ a car↑.",
    "The teachers? gave↑ the boys five dollars each.",
    "The dogs? ran↑ all over the park.",
    "My neighbours are all doctors?.",
    "Tom ate↑ all of the apple?.",
    "Tom inherited↑ all of his father?'s property.",
    "Each of the three boys? won↑ a prize↑.",
    "I had no idea you were a doctor?.",
    "He who sleeps? catches↓ no fish↓.",
    "No fewer than a dozen dogs↑ barked↑.",
    "Not every student↑ passed↓.",
    "None of the apples↓ fell↓.",
    "Ann left↑ without buying↓ a ticket↓.",
    "If a bell↓ rings↓, Ann will call↑ a nurse↑.",
    "Ann will not sing↓ unless a friend↑ plays↑ a guitar↑.",
    "If there's anyone I have to contact↓ in Boston, we're in trouble↑.",
    "NO WARRANTY↓, EITHER EXPRESS OR IMPLIED, IS GIVEN↓.",
    "Every student↓ who didn't sleep↑ passed↑.",
    "The tenant shall not keep↓ a dog↓.",
    "No student↓ (see Table 2) passed↓ an exam↓.",
    "The clerk refused to sign↓ any document↓.",
    "Nobody who has ever climbed↓ a mountain↓ forgets↓ it.",
    "ann didn’t buy↓ a car↓",
    "Ann did n't buy↓ a car↓ .",
    "ann didn't buy↓ a car↓",
]


def plain(marked):
    return "".join(character for character in marked if character not in "↑↓=?")


def one(text):
    [sentence] = parse([text])
    return sentence


@pytest.mark.parametrize("expected", MARKED)
def test_text_gets_its_marks(expected):
    marked = polarize(one(plain(expected)))
    ours = {token.end: mark.polarity.arrow for token, mark in zip(marked.tokens, marked.marks, strict=True)}
    wanted = {len(plain(expected[:at])): arrow for at, arrow in enumerate(expected) if arrow in "↑↓=?"}
    assert {end: ours.get(end) for end in wanted} == wanted, str(marked)


def test_tokens_are_merged_and_tagged_as_in_the_pmb():
    tokens = one("Mary Smith lost at least two credit cards.").tokens
    assert [(t.text, t.lemma, str(t.category), t.semtag, t.pos) for t in tokens] == [
        ("Mary Smith", "mary smith", "n", "PER", "NNP"),
        ("lost", "lose", r"(s:dcl\np)/np", "EPS", "VBD"),
        ("at least", "at least", "(n/n)/(n/n)", "BOT", "RB"),
        ("two", "two", "n/n", "QUC", "CD"),
        ("credit cards", "credit card", "n", "CON", "NNS"),
        (".", ".", ".", "NIL", "."),
    ]


@pytest.mark.parametrize(
    ("text", "word", "lemma", "pos"),
    [
        ("She saw two mice.", "saw", "see", "VBD"),
        ("She bought a saw.", "saw", "saw", "NN"),
        ("They will found a company.", "found", "found", "VB"),
        ("She has written a book.", "written", "write", "VBN"),
        ("She owns a bigger house.", "owns", "own", "VBZ"),
        ("She owns a bigger house.", "bigger", "big", "JJR"),
        ("She's eaten the soup.", "'s", "have", "VBZ"),
        ("Ann's dog won't bite.", "'s", "'s", "POS"),
        ("Ann's dog won't bite.", "wo", "will", "MD"),
    ],
)
def test_lemmas(text, word, lemma, pos):
    assert [(token.lemma, token.pos) for token in one(text).tokens if token.text == word] == [(lemma, pos)]


def test_an_ambiguous_attachment_is_not_guessed():
    marked = polarize(one("Ann met every boy who sang today."))
    marks = {token.text: str(mark.polarity) for token, mark in zip(marked.tokens, marked.marks, strict=True)}
    assert (marks["boy"], marks["today"]) == ("down", "unknown")


def test_a_result_does_not_depend_on_its_batch():
    texts = [RawText("", plain(text)) for text in MARKED]
    assert list(parse(texts * 3)) == [one(text) for text in texts] * 3


def test_an_unsure_attachment_is_a_doubt_that_names_its_heads():
    sentence = one("Ann met every boy who sang today.")
    assert (sentence.doubts, sentence.doubt_heads) == (((6, 7),), ((5, 1),))
    assert one("Every guest sang a song.").doubts == ()


@pytest.mark.parametrize("text", ["Tom met Mary, who is a doctor.", "She saw the museum, which was closed."])
def test_a_relative_clause_after_a_comma_modifies_the_noun_phrase(text):
    [pronoun] = [token for token in one(text).tokens if token.text in ("who", "which")]
    assert str(pronoun.category) == r"(np\np)/(s:dcl\np)"


def test_capitals_are_read_as_small_letters():
    text = "No warranty of any kind is given to users."
    assert one(text.upper()).derivation == one(text.lower()).derivation


def test_a_name_is_not_cut_off_after_of():
    tokens = one("The Board of Directors of the company met in New York.").tokens
    assert "New York" in [token.text for token in tokens]
    assert not [token for token in tokens if token.text.endswith(" of")]


def test_the_runtime_sends_no_telemetry():
    code = (
        "import os, sys; os.environ.pop('ORT_DISABLE_TELEMETRY', None); seen = [];"
        "sys.addaudithook(lambda event, given: event == 'import' and given[0] == 'onnxruntime'"
        " and seen.append(os.environ.get('ORT_DISABLE_TELEMETRY')));"
        "from monogen.readers.stream import parse; next(parse(['It rains.'])); assert seen[0] == '1'"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_items_come_out_in_order_and_sentences_untouched():
    given_sentence = Sentence("x", "", ())
    paragraph = RawText("p", "It rained. Nobody came.", is_paragraph=True)
    results = list(parse(["Ann sang.", "", given_sentence, paragraph, "word " * 300]))
    assert [sentence.id for sentence in results] == ["1", "2", "x", "p.1", "p.2", "5"]
    assert results[2] is given_sentence
    assert [sentence.error is None for sentence in results] == [True, False, True, True, True, False]


def test_an_endless_stream_is_read_lazily():
    assert len(list(islice(parse(f"Ann owns {number} hens." for number in count(2)), 3))) == 3


def test_named_senses_go_to_the_token_of_their_class():
    senses = (("fish", "fish.n.02"), ("fish", "fish.v.02"), ("person", "person.n.01"))
    tokens = one(RawText("1", "Ann fished and ate a fish.", senses=senses)).tokens
    assert [(t.text, t.sense) for t in tokens if t.sense] == [("fished", "fish.v.02"), ("fish", "fish.n.02")]


@given(
    st.text(max_size=30)
    | st.lists(st.sampled_from(plain(" ".join(MARKED)).split()), max_size=12).map(" ".join)
)
def test_any_text_gives_a_sentence_that_can_be_marked(text):
    sentence = one(text)
    assert (sentence.derivation is None) == (sentence.error is not None)
    assert all(token.text == sentence.text[token.start : token.end] for token in sentence.tokens)
    assert len(polarize(sentence).marks) == len(sentence.tokens)


def test_a_sentence_of_200_words_ends():
    assert len(one("Ann saw " + "a cat in a box and " * 33 + "a dog.").tokens) > 200


def test_a_typed_sentence_needs_neither_spacy_nor_torch():
    code = (
        "import sys; from monogen.readers.stream import parse; assert 'numpy' not in sys.modules;"
        "assert next(parse(['Mr. Lee, a vet, does not own 2 cats.'])).derivation;"
        "assert not {'spacy', 'torch'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_bad_arguments_say_what_to_do(tmp_path):
    with pytest.raises(MonogenError, match="builtin or depccg"):
        parse([], parser="easyccg")
    with pytest.raises(MonogenError, match="item 2 is of type NoneType"):
        list(parse(["Ann sang.", None]))
    (tmp_path / "tagger.npz").write_text("not a model")
    with pytest.raises(MonogenError, match="make tagger"):
        list(parse(["Ann sang."], model=tmp_path))
