"""The sentences that the lexicon's counts are made from."""

import gzip
import pickle
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from monogen.ccg import RawText, Sentence
from monogen.readers import read
from monogen.readers.stream import parse
from monogen.system.parallel import batched
from training.corpus import Corpus, key

_ANNOTATED = ("layers-4.0.0/train.conll", "layers-3.0.0/dev.conll")
_SENSES_ONLY = "pmb-5.1.0/split/en"
_SILVER = "silver.parse.tags"
_TEXT = "# text = "
_TAG = re.compile(r"_[^\s_]+(?=\s|$)")
_SPLIT_OFF = re.compile(r" @([-.,])@ | ([.,;:?!)]|n't\b|'(?:s|m|re|ve|ll|d)\b)")


def gold(corpus: Corpus) -> list[Sentence]:
    """Sentences whose senses people checked. Release 5's have no categories, so they need the parser."""
    found = list(_read(corpus, *_ANNOTATED, _SENSES_ONLY))
    tagged = [item for item in found if isinstance(item, Sentence)]
    known = {key(sentence.text) for sentence in tagged}
    tagged += parse(item for item in found if isinstance(item, RawText) and key(item.text) not in known)
    return list(unique(tagged))


def silver(corpus: Corpus) -> list[Sentence]:
    return [item for item in _read(corpus, _SILVER) if isinstance(item, Sentence)]


def parsed(texts: Iterable[str | RawText], cache: Path) -> Iterator[Sentence]:
    """The texts, parsed once and kept in `cache`."""
    if not cache.exists():
        cache.parent.mkdir(parents=True, exist_ok=True)
        partial = cache.with_suffix(".partial")
        with partial.open("wb") as file:
            for batch in batched(parse(texts), 1000):
                pickle.dump([sentence for sentence in batch if sentence.derivation], file)
        partial.replace(cache)
    with cache.open("rb") as saved:
        while saved.peek(1):
            yield from pickle.load(saved)


def edited_prose(corpus: Corpus) -> Iterator[RawText]:
    """News, terms of service and Wikipedia. The abstracts' licence keeps them out of what ships."""
    for name in ("news.txt", "legal.txt", "wikitext.txt"):
        yield from _paragraphs(corpus, (corpus.folder / "real" / name).read_text("utf-8").splitlines())


def mixed_prose(corpus: Corpus) -> Iterator[RawText]:
    """Web text and MASC, which hold both registers."""
    with gzip.open(corpus.folder / "real" / "ewt-train.conllu.gz", "rt", encoding="utf-8") as file:
        yield from _paragraphs(corpus, (line[len(_TEXT) :] for line in file if line.startswith(_TEXT)))
    with zipfile.ZipFile(corpus.folder / "real" / "masc_tagged.zip") as archive:
        for name in sorted(archive.namelist()):
            if "/written/" in name and name.endswith(".txt"):
                lines = _TAG.sub("", archive.read(name).decode(errors="replace")).splitlines()
                yield from _paragraphs(corpus, lines)


def _paragraphs(corpus: Corpus, lines: Iterable[str]) -> Iterator[RawText]:
    for line in map(str.strip, lines):
        if line and not line.startswith("=") and corpus.allows(line):
            yield RawText("", _SPLIT_OFF.sub(r"\1\2", line).replace("<unk>", "Unknown"), is_paragraph=True)


def unique(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    seen = set()
    for sentence in sentences:
        if key(sentence.text) not in seen:
            seen.add(key(sentence.text))
            yield sentence


def _read(corpus: Corpus, *names: str) -> Iterator[Sentence | RawText]:
    items = read(*(corpus.folder / "pmb" / name for name in names))
    return (item for item in items if corpus.allows(item.text))
