"""How sentences are analysed: what every command and call shares, as one value that travels to workers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from monogen import polarity
from monogen.ccg import RawText, Sentence
from monogen.polarity import MarkedSentence, Operators
from monogen.readers import stream
from monogen.system.files import StrPath, files_under

if TYPE_CHECKING:
    from monogen.lexicon.vocabulary import Vocabulary


@dataclass(frozen=True)
class Settings:
    """Holds what the user's files say and not their names, so a worker needs none but the model."""

    parser: str = "builtin"
    model: Path | None = None
    operators: Operators | None = None
    files: tuple[str, ...] = ()  # those that were read, which no output may replace
    vocabulary: Vocabulary | None = None

    @classmethod
    def load(
        cls,
        *,
        parser: str = "builtin",
        model: StrPath | None = None,
        operators: Operators | StrPath | None = None,
        taxonomy: StrPath | Iterable[StrPath] | None = None,
        lexicon: StrPath | None = None,
        skos_broader: bool = False,
    ) -> Settings:
        """From the options as a user gives them."""
        files = [str(path) for path in (model, operators) if path and not isinstance(path, Operators)]
        if operators is not None and not isinstance(operators, Operators):
            operators = polarity.load_operators(operators)
        if operators is not None:
            polarity.check_examples(operators, stream.parse)
        taxonomies = [taxonomy] if isinstance(taxonomy, str | PathLike) else list(taxonomy or ())
        vocabulary = None
        if taxonomies or lexicon is not None:
            from monogen.lexicon.vocabulary import load_vocabulary

            vocabulary = load_vocabulary(taxonomy=taxonomies, lexicon=lexicon, skos_broader=skos_broader)
            files += [str(path) for path in (*taxonomies, lexicon) if path]
        # A worker on a cluster starts in another folder.
        folder = Path(model).expanduser().absolute() if model else None
        return cls(parser, folder, operators, tuple(files), vocabulary)

    def parse(self, items: Iterable[str | RawText | Sentence], *, split: bool = False) -> Iterator[Sentence]:
        return stream.parse(items, parser=self.parser, model=self.model, split=split)

    def polarize(self, sentence: Sentence, *, strawson: bool = False) -> MarkedSentence:
        """`strawson` is no setting, so that it cannot reach a dataset or a label."""
        return polarity.polarize(sentence, self.operators, strawson=strawson)

    def fingerprint(self) -> dict[str, str]:
        """By option, something that changes whenever its effect does."""
        model = files_under(self.model, bool) if self.model else ()
        table = self.operators and msgspec.structs.replace(self.operators, features={})  # `entries` says it
        return {
            "--parser": self.parser,
            "--model": "".join(_hash(Path(file).read_bytes()) for file in model),
            "--operators": _hash(msgspec.json.encode(table, order="deterministic")),
            **{f"--{name}": _hash(contents) for name, contents in self._own_words().items()},
        }

    def described(self) -> dict[str, str]:
        """For a dataset's card, which gets published and so names no path."""
        return {
            "parser for plain text": self.parser,
            "operators": "the user's own" if self.operators else "built in",
            **{name: "the user's own" for name, contents in self._own_words().items() if contents},
        }

    def _own_words(self) -> dict[str, bytes]:
        own = self.vocabulary
        return {
            "taxonomy": own.taxonomy.packed if own and own.taxonomy else b"",
            "lexicon": own.lexicon if own else b"",
        }


def _hash(data: bytes) -> str:
    return blake2b(data, digest_size=10).hexdigest()
