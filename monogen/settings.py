"""How sentences are analysed: what every command and call shares, as one value that travels to workers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

import msgspec

from monogen import parsing, polarity
from monogen.ccg import RawText, Sentence
from monogen.files import StrPath, files_under
from monogen.polarity import MarkedSentence, Operators


@dataclass(frozen=True)
class Settings:
    """Holds what the user's files say and not their names, so a worker needs none but the model."""

    parser: str = "builtin"
    model: Path | None = None
    operators: Operators | None = None
    files: tuple[str, ...] = ()  # those that were read, which no output may replace

    @classmethod
    def load(
        cls,
        *,
        parser: str = "builtin",
        model: StrPath | None = None,
        operators: Operators | StrPath | None = None,
    ) -> Settings:
        """From the options as a user gives them."""
        files = [str(path) for path in (model, operators) if path and not isinstance(path, Operators)]
        if operators is not None and not isinstance(operators, Operators):
            operators = polarity.load_operators(operators)
        if operators is not None:
            polarity.check_examples(operators, parsing.parse)
        # A worker on a cluster starts in another folder.
        folder = Path(model).expanduser().absolute() if model else None
        return cls(parser, folder, operators, tuple(files))

    def parse(self, items: Iterable[str | RawText | Sentence], *, split: bool = False) -> Iterator[Sentence]:
        return parsing.parse(items, parser=self.parser, model=self.model, split=split)

    def polarize(self, sentence: Sentence, *, strawson: bool = False) -> MarkedSentence:
        """`strawson` is no setting, so that it cannot reach a dataset or a label."""
        return polarity.polarize(sentence, self.operators, strawson=strawson)

    def fingerprint(self) -> dict[str, str]:
        """By option, something that changes whenever its effect does."""
        model = files_under(self.model, bool) if self.model else ()
        return {
            "--parser": self.parser,
            "--model": "".join(_hash(Path(file).read_bytes()) for file in model),
            "--operators": _hash(msgspec.json.encode(self.operators, order="deterministic")),
        }

    def described(self) -> dict[str, str]:
        """For a dataset's card, which gets published and so names no path."""
        return {
            "parser for plain text": self.parser,
            "operators": "the user's own" if self.operators else "built in",
        }


def _hash(data: bytes) -> str:
    return blake2b(data, digest_size=10).hexdigest()
