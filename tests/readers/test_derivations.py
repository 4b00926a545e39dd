import gzip
import io
import pickle
from pathlib import Path

import pytest

from monogen.ccg import RawText, Rule, Token, parse_category
from monogen.readers import decode, read, split


def steps(sentence):
    return [(str(node.category), node.rule, node.start, node.end) for node in sentence.derivation.walk()]


def test_every_printer_gives_the_same_sentence(printed, samples, read_as):
    (sentence,) = read_as(printed, samples[printed])
    assert (sentence.id, sentence.text) == ("1", "No otter sang")
    assert [(token.start, token.end) for token in sentence.tokens] == [(0, 2), (3, 8), (9, 13)]
    assert steps(sentence) == [
        ("s:dcl", "ba", 0, 3),
        ("np", "fa", 0, 2),
        ("np/n", "t", 0, 1),
        ("n", "t", 1, 2),
        ("s:dcl\\np", "t", 2, 3),
    ]
    tags = {tag for token in sentence.tokens for tag in (token.lemma, token.pos, token.sense)}
    assert not tags & {"XX", "O", "POS", "_", ""}


def test_windows_gzip_and_chunks_change_nothing(sample, samples, read_as, save):
    content = samples[sample]
    clean = read_as(sample, content)
    assert read_as(sample.upper(), "\ufeff" + content.replace("\n", "\r\n")) == clean
    assert read_as(sample, "\n\n" + content.rstrip()) == clean
    assert read_as(f"{sample}.gz", gzip.compress(content.encode())) == clean
    chunks = pickle.loads(pickle.dumps(list(split(save(sample, content), size=1))))
    assert [item for chunk in chunks for item in decode(chunk).items] == clean


@pytest.mark.parametrize(
    "name", ["pmb.tags", "plain.auto", "jigg.xml", "depccg.json", "split.sbn", "notes.txt"]
)
def test_standard_input_shows_its_format(name, samples, read_as, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(samples[name].encode())))
    assert list(read("-")) == read_as(name, samples[name])


def test_the_pmb_keeps_every_layer(samples, read_as):
    (sentence,) = read_as("p07_d0123.ccg", samples["pmb.tags"])
    assert (sentence.id, sentence.text) == ("p07/d0123", "No sea otter sang.")
    assert sentence.tokens[:2] == (
        Token("No", 0, 2, parse_category("np/n"), "no", "NOT", None, "DT"),
        Token("sea otter", 3, 12, parse_category("n"), "sea otter", "CON", "sea_otter.n.01"),
    )


def test_a_later_sentence_is_cut_from_the_raw_text(save):
    save("p01/d0002/en.raw", "Café. Ida\nhums\n")
    path = save(
        "p01/d0002/en.parse.tags",
        "ccg(2,\n ba(s, t(np, 'Ida', [from:6, to:9]), t(s\\np, 'hums', [from:10, to:14]))).\n",
    )
    (sentence,) = read(path)
    assert (sentence.id, sentence.text, sentence.tokens[1].start) == ("p01/d0002#2", "Ida hums", 4)


def test_prolog_quoting_and_punctuation_categories(read_as):
    (sentence,) = read_as(
        "a.pl",
        r"""ccg(1,
 rp(np,
  lp(np,
   t(,, ',', [lemma:',', antecedent:'7,16']),
   ba(np,
    lx(np, n,
     t(n, 'O\'Hara', 'O\'Hara', 'NNP', 'O', 'O')),
    t(np\np,'''s','''s','POS','O','O'))),
  t('.','.','.','.','O','O'))).
""",
    )
    assert [(token.text, str(token.category)) for token in sentence.tokens] == [
        (",", ","),
        ("O'Hara", "n"),
        ("'s", "np\\np"),
        (".", "."),
    ]
    assert Rule.UNKNOWN not in {node.rule for node in sentence.derivation.walk()}


def test_a_silent_determiner_becomes_a_change_of_type(read_as):
    term = "ccg(1, ba(s, fa(np, t(np/n, 'ø', [from:0, to:-1]), t(n, 'Ida', [])), t(s\\np, 'hums', []))).\n"
    (sentence,) = read_as("a.tags", term)
    assert sentence.text == "Ida hums"
    assert steps(sentence)[1:3] == [("np", "lx", 0, 1), ("n", "t", 0, 1)]


def test_drs_xml_holds_several_sentences(samples, read_as):
    first, second = read_as("p01/d0002/en.drs.xml", samples["pmb.xml"])
    assert (first.id, first.text) == ("p01/d0002", "Otters sang.")
    assert (second.id, second.text) == ("p01/d0002#2", "We hummed and hid")
    assert [str(token.category) for token in first.tokens] == ["n", "s:dcl\\np", "."]
    assert Rule.CONJUNCTION in {node.rule for node in second.derivation.walk()}


def test_conll_documents_raw_text_and_missing_derivations(read_as):
    first, second = read_as(
        "a.conll",
        "# newdoc id = p03/d0004\n# tok:gold\ttok:gold\tsym:gold\tcat:gold\n# raw sent = Sea otters hum.\n"
        "Seaotters\tSeaotters\totter\tn\nhum\thum\thum\ts:dcl\\np\n\n"
        "# raw sent = the the\nthe\tthe\tthe\tnp\\pr\nthe\tthe\tthe\tpp/pr\n",
    )
    assert (first.id, first.text, first.tokens[0].text) == ("p03/d0004", "Sea otters hum.", "Sea otters")
    assert first.derivation
    assert (second.id, second.derivation, len(second.tokens)) == ("p03/d0004#2", None, 2)
    assert second.error


def test_an_attachment_that_the_categories_leave_open_has_a_rival(read_as):
    words = r"I np|met (s:dcl\np)/np|every np/n|owl n|that (n\n)/(s:dcl\np)|sang s:dcl\np|today (s\np)\(s\np)"
    rows = (word.split() for word in words.split("|"))
    (sentence,) = read_as("a.conll", "".join(f"{word}\t_\tO\t{cat}\tO\t[]\n" for word, cat in rows))
    assert len(sentence.rivals) == 1


def test_sbn_gives_text_and_the_senses_of_its_words(samples, read_as):
    expected = [RawText("p01/d0002", "Ida sang.", senses=(("sing", "sing.v.02"),), document="p01/d0002")]
    assert read_as("a.sbn", samples["split.sbn"]) == expected
    aligned = '%%% boxer\nfemale.n.02 Name "Ida" % Ida [0-3]\n'
    aligned += "sing.v.02 Agent -1 % sang. [4-9]\ntime.n.08 TPR now %\n"
    assert read_as("p01/d0002/en.drs.sbn", aligned) == expected


def test_only_the_best_of_several_parses_is_read(samples, read_as):
    for name in ("plain.auto", "candc.pl"):
        tree = samples[name]
        other = tree.replace("dcl", "b")
        first, second = read_as(name, tree + other + tree.replace("otter", "owl"))
        assert (str(first.derivation.category), second.text) == ("s:dcl", "No owl sang")
    tree = samples["depccg.jsonl"].strip()
    (only,) = read_as("a.json", f'{{"1": [{tree}, {tree.replace("dcl", "b")}]}}')
    assert str(only.derivation.category) == "s:dcl"
    best = '<ccg sentence="1" id="1"><lf word="Hi" cat="NP"/></ccg>'
    assert len(read_as("a.xml", "<candc>" + best + best.replace('id="1"', 'id="2"') + "</candc>")) == 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.auto", "ID=1\n\n"),
        ("a.auto", "ID=1\n(<L NP POS POS FAILED NP>)\n"),
        ("a.json", '{"1": [{"word": "FAILED", "cat": "NP", "log_prob": -Infinity}]}'),
        ("a.xml", "<candc><ccg/></candc>"),
        ("a.xml", '<root><sentence><tokens><token id="t" surf="Hm"/></tokens></sentence></root>'),
    ],
)
def test_a_failed_parse_keeps_its_place(name, content, read_as):
    (sentence,) = read_as(name, content)
    assert (sentence.derivation, sentence.error) == (None, "the parser found no derivation")
    assert "FAILED" not in sentence.text


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("I do n't , and can not .", "I don't, and cannot."),
        ("Ida 's owl -LRB- a pet -RRB- cost $ 5 !", "Ida's owl (a pet) cost $5!"),
        ("`` Hum , '' we said of the '' owls ' song '' .", '"Hum," we said of the "owls\' song".'),
        ("a ' big ' sea~otter ate 1\\/2 , or 50 %", "a 'big' sea otter ate 1/2, or 50%"),
    ],
)
def test_words_without_offsets_are_joined_as_english_is_written(words, text, read_as):
    leaves = [f"(<L N X X {word} N>)" for word in words.split()]
    (sentence,) = read_as(
        "a.auto", "(<T N 0 2> " * (len(leaves) - 1) + leaves[0] + " ) ".join(leaves[1:]) + " )"
    )
    assert sentence.text == text
    assert all(token.text == text[token.start : token.end] for token in sentence.tokens)


def test_the_sample_data_is_whole():
    folder = Path(__file__).parents[2] / "data"
    sentences = list(read(folder, strict=True))
    assert [sentence.text for sentence in sentences] == [
        path.read_text().strip() for path in sorted(folder.rglob("en.raw"))
    ]
    assert all(node.rule != Rule.UNKNOWN for sentence in sentences for node in sentence.derivation.walk())
