"""Which sentences may go into a table or model that ships. Every training script asks here."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]")
_RAW_SENTENCE = "# raw sent = "
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bMs\.)(?<!\bDr\.)\s+(?=[A-Z])")


def key(text: str) -> str:
    """What two spellings of one sentence have in common."""
    return _NOT_ALPHANUMERIC.sub("", text.lower())


def is_held_out(text: str) -> bool:
    """Whether the sentence is in the tenth that is kept for judging samples."""
    return zlib.crc32(key(text).encode()) % 10 == 0


class Corpus:
    """The folder of real data: ``pmb/``, ``text/`` and ``real/``."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        documents = [
            line.removeprefix(_RAW_SENTENCE)
            for split in ("dev", "test")
            for line in _lines(self.folder / "pmb" / "layers-4.0.0" / f"{split}.conll")
            if line.startswith(_RAW_SENTENCE)
        ]
        self._evaluation = {key(part) for text in documents for part in (text, *_SENTENCE_BREAK.split(text))}

    def is_evaluation(self, text: str) -> bool:
        """Whether it is a document of the PMB's dev or test set, or a sentence of one."""
        return key(text) in self._evaluation

    def allows(self, text: str) -> bool:
        return not (is_held_out(text) or self.is_evaluation(text))

    def training_lines(self) -> Iterator[str]:
        """Each allowed line of the plain text, once."""
        seen = set()
        for path in sorted((self.folder / "text").glob("*.txt")):
            for line in _lines(path):
                if self.allows(line) and key(line) not in seen:
                    seen.add(key(line))
                    yield line

    def held_out_lines(self, name: str) -> Iterator[str]:
        """The held-out lines of one file of plain text, such as ``tatoeba.txt``."""
        return filter(is_held_out, _lines(self.folder / "text" / name))

    def paragraphs(self, name: str, *, held_out: bool = False) -> Iterator[str]:
        """The paragraphs of a file such as ``news.txt``: the held-out ones, or the others."""
        return (line for line in _lines(self.folder / "real" / name) if is_held_out(line) == held_out)


def _lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8-sig") as file:
        yield from filter(None, map(str.strip, file))
