"""Long sentences: the English Web Treebank's, with their trees, and those of plain running text."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from monogen.ccg import RawText
from monogen.parsing.trees import Tree, aligned
from monogen.parsing.words import split_words
from monogen.readers import read
from monogen.readers.prose.cleaning import clean
from monogen.readers.prose.sentences import split_sentences
from training.corpus import Corpus, is_held_out, key

LONGEST = 64
_SET_ASIDE = 25  # one sentence in so many of the treebank's training part is for choosing thresholds
_DETACHED = re.compile(r" (?=n't\b|'(?:s|re|ve|ll|d|m)\b)")
_JOINER = re.compile(r" @(.)@ ")


class Parsed(NamedTuple):
    words: list[str]
    tree: Tree


def treebank(corpus: Corpus, part: str) -> list[RawText]:
    """`part` is train, tuning (set aside from the training file) or dev (for measuring only)."""
    folder = corpus.folder / "real"
    development = _read(folder / "ewt-dev.conllu")
    if part == "dev":
        return development
    measured = {key(raw.text) for raw in development}
    return [
        raw
        for raw in _read(folder / "ewt-train.conllu.gz")
        if key(raw.text) not in measured
        and not corpus.is_evaluation(raw.text)
        and (zlib.crc32(key(raw.text).encode()) % _SET_ASIDE == 0) == (part == "tuning")
    ]


def _read(path: Path) -> list[RawText]:
    return [raw for raw in read(path) if isinstance(raw, RawText)]


def trees(corpus: Corpus, part: str) -> list[Parsed]:
    cut = ((raw, *split_words(raw.text)) for raw in treebank(corpus, part))
    return [
        Parsed(words, aligned(raw.tree, words, starts)) for raw, words, starts in cut if 0 < len(words) <= 90
    ]


def sentences(corpus: Corpus) -> dict[str, list[list[str]]]:
    """The words of each sentence that may be learned from, by source. The abstracts' licence bars them."""
    sources = {
        "news": corpus.paragraphs("news.txt"),
        "legal": corpus.paragraphs("legal.txt"),
        "wikipedia": (
            _JOINER.sub(r"\1", text) for text in corpus.paragraphs("wikitext.txt") if text[0] != "="
        ),
        "masc": _masc(corpus),
    }
    found = {}
    for name, paragraphs in sources.items():
        texts = dict.fromkeys(
            text for each in paragraphs for text in split_sentences(clean(_DETACHED.sub("", each)))
        )
        # Wikitext hides its rare words. One that the vocabulary lacks stands in for them.
        cut = (
            split_words(t.replace("<unk>", "Velmar"))[0]
            for t in texts
            if t.count("<unk>") < 2 and corpus.allows(t)
        )
        found[name] = [words for words in cut if 5 < len(words) <= LONGEST and _is_prose(words)]
    return found


def _masc(corpus: Corpus) -> Iterator[str]:
    with zipfile.ZipFile(corpus.folder / "real" / "masc_tagged.zip") as archive:
        for name in sorted(archive.namelist()):
            if "/written/" in name and name.endswith(".txt"):
                for paragraph in archive.read(name).decode(errors="replace").split("\n\n"):
                    text = " ".join(word.rpartition("_")[0] for word in paragraph.split())
                    if not is_held_out(text):
                        yield re.sub(r"(?<=\w) - (?=[a-z])", "-", text)


def _is_prose(words: list[str]) -> bool:
    return sum(word.isalpha() for word in words) > 0.6 * len(words) and words[-1] in '.?!"):;'
