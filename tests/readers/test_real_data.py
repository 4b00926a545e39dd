import re

from monogen.ccg import Rule
from monogen.readers import read


def test_every_prolog_derivation_is_read(corpora):
    paths = [path for path in corpora.rglob("*") if path.suffix in (".tags", ".ccg", ".pl", ".prolog")]
    sentences = list(read(*paths, strict=True))
    assert len(sentences) == sum(len(re.findall(r"(?m)^ ?ccg\(", path.read_text())) for path in paths)
    known = [all(node.rule != Rule.UNKNOWN for node in sentence.derivation.walk()) for sentence in sentences]
    assert sum(known) >= 0.995 * len(known)
    assert not [sentence.text for sentence in sentences if re.search("~|ø|-LRB-| n't", sentence.text)]


def test_depccgs_printers_agree(corpora):
    first, *others = (
        [(sentence.text, sentence.derivation) for sentence in read(path, strict=True)]
        for path in corpora.glob("parsers/depccg3-geometry.*")
    )
    assert len(first) == 40
    assert others == [first] * 4


def test_conll_sentences_get_their_raw_text_and_a_derivation(corpora):
    path = corpora / "pmb/layers-4.0.0/train.conll"
    sentences = list(read(path, strict=True))
    assert [sentence.text for sentence in sentences] == re.findall("# raw sent = (.*)", path.read_text())
    assert sum(bool(sentence.derivation) for sentence in sentences) >= 0.98 * len(sentences)


def test_a_documents_files_agree(corpora):
    release = corpora / "pmb/pmb-4.0.0"
    tags, xml, sbn = (list(read(release, format=format, strict=True)) for format in (None, "xml", "sbn"))
    raw = [path.read_text().strip() for path in sorted(release.rglob("en.raw"))]
    assert [item.text for item in tags] == [item.text for item in xml] == [item.text for item in sbn] == raw
    assert all(sentence.derivation for sentence in tags + xml)


def test_text_files_give_one_record_a_line(corpora):
    for path in corpora.glob("text/*.txt"):
        items = list(read(path, strict=True))
        lines = [line.strip().removeprefix("1) ") for line in path.read_text().split("\n")[:-1]]
        assert [item.text for item in items] == lines
        assert not any(item.is_paragraph for item in items)
