"""WordNet's own database files, as wndb(5WN) and senseidx(5WN) describe them.

NLTK's reader takes several times as long over all synsets, orders relations differently on each run, and
cannot open Debian's copy. The tests compare the two.
"""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources.abc import Traversable

import msgspec

from monogen.lexicon.tables import rows

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SYNSETS_IN_30 = {"n": 82115, "v": 13767, "a": 18156, "r": 3621}
_POS_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_EXAMPLE = re.compile(r'"([^"]*)"')


class Synset(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One meaning. Relations are in the order of WordNet's files."""

    name: str
    words: tuple[str, ...]
    gloss: str
    examples: tuple[str, ...]
    lexname: str
    hypernyms: tuple[str, ...]  # for an instance, what it is an instance of
    hyponyms: tuple[str, ...]  # kinds only
    antonyms: tuple[str, ...]
    usages: tuple[str, ...]  # such as slang.n.02
    related: tuple[str, ...]  # parts, wholes, derivations, topics and the like
    frames: tuple[int, ...]  # of a verb, numbered as in wninput(5WN)


def is_wordnet_30(folder: Traversable) -> bool:
    """Whether every file that we read is there, from version 3.0, and no data file is cut short."""
    try:
        for pos, suffix in _FILES.items():
            data = folder.joinpath(f"data.{suffix}").read_bytes()
            synsets = data.count(b"\n0") + data.count(b"\n1")
            if b"WordNet 3.0 " not in data[:2000] or synsets != _SYNSETS_IN_30[pos]:
                return False
        exceptions = all(folder.joinpath(f"{suffix}.exc").is_file() for suffix in _FILES.values())
        return exceptions and b"\nzyrian%" in folder.joinpath("index.sense").read_bytes()[-200:]
    except (OSError, KeyError, zipfile.BadZipFile):
        return False


class Database:
    """The whole of WordNet, read from its files."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self._index: defaultdict[tuple[str, str], list[tuple[int, str, int]]] = defaultdict(list)
        numbers = {}
        for line in self._lines("index.sense"):
            key, offset, number, count = line.split()
            lemma, _, code = key.partition("%")
            pos = _POS_OF_SENSE_KEY[code[0]]
            self._index[lemma, pos].append((int(number), offset, int(count)))
            numbers[lemma, pos, offset] = int(number)
        self._data = {pos: self._lines(f"data.{suffix}") for pos, suffix in _FILES.items()}
        self._names = {}
        for pos, lines in self._data.items():
            for line in lines:
                offset, _, _, _, word, _ = line.split(" ", 5)
                lemma = word.partition("(")[0].lower()
                self._names[pos, offset] = f"{lemma}.{pos}.{numbers[lemma, pos, offset]:02}"

    def lemmas(self) -> Iterator[tuple[str, str, list[tuple[str, int]]]]:
        """Each lemma and part of speech, with its senses and how often each was tagged in SemCor."""
        for (lemma, pos), senses in self._index.items():
            counts = {self._names[pos, offset]: count for _, offset, count in sorted(senses)}
            yield lemma.replace("_", " "), pos, list(counts.items())

    def irregular_forms(self) -> Iterator[tuple[str, str, str]]:
        for pos, suffix in _FILES.items():
            for line in self._lines(f"{suffix}.exc"):
                form, *lemmas = (word.replace("_", " ") for word in line.split())
                yield from ((form, pos, lemma) for lemma in lemmas)

    def synsets(self) -> Iterator[Synset]:
        lexnames = {number: name for number, name, _ in rows("wordnet/lexnames")}
        for pos, lines in self._data.items():
            for line in lines:
                head, _, gloss = line.partition(" | ")
                fields = head.split()
                pointers_at = 5 + 2 * int(fields[3], 16)
                frames_at = pointers_at + 4 * int(fields[pointers_at - 1])
                links = self._links(fields[pointers_at:frames_at])
                yield Synset(
                    name=self._names[pos, fields[0]],
                    words=tuple(
                        w.partition("(")[0].replace("_", " ") for w in fields[4 : pointers_at - 1 : 2]
                    ),
                    gloss=gloss.partition('"')[0].strip(" ;:"),
                    examples=tuple(_EXAMPLE.findall(gloss)),
                    lexname=lexnames[fields[1]],
                    hypernyms=(*links.pop("@", ()), *links.pop("@i", ())),
                    hyponyms=tuple(links.pop("~", ())),
                    antonyms=tuple(links.pop("!", ())),
                    usages=tuple(links.pop(";u", ())),
                    related=tuple(dict.fromkeys(name for names in links.values() for name in names)),
                    frames=tuple(sorted(set(map(int, fields[frames_at + 2 :: 3])))),
                )

    def _links(self, pointers: list[str]) -> dict[str, list[str]]:
        links: dict[str, list[str]] = {}
        for symbol, offset, pos in zip(pointers[::4], pointers[1::4], pointers[2::4], strict=True):
            if symbol != "~i" and symbol[0] != "-":  # instances and the members of a topic run to thousands
                links.setdefault(symbol, []).append(self._names["a" if pos == "s" else pos, offset])
        return links

    def _lines(self, name: str) -> list[str]:
        text = self._folder.joinpath(name).read_text(encoding="utf-8")
        return [line for line in text.splitlines() if line and not line.startswith(" ")]
