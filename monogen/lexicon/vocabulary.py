"""The user's own words: taxonomies, and a lexicon learned from their text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

import msgspec

from monogen.lexicon.usage.collocations import Collocations, by_head
from monogen.lexicon.usage.contexts import Observation
from monogen.system.errors import InputError

if TYPE_CHECKING:
    from monogen.lexicon.taxonomy import Taxonomy
    from monogen.system.opening import StrPath

FORMAT = "monogen-lexicon"
VERSION = 1
_Count = Annotated[int, msgspec.Meta(ge=1)]
_Words = Annotated[str, msgspec.Meta(max_length=200)]


class _Header(msgspec.Struct):
    format: str
    version: int


class _Lexicon(_Header):
    heads: dict[str, dict[str, dict[_Words, _Count]]]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Get one with `load_vocabulary`. It holds what the files say, so it can go to any worker."""

    taxonomy: Taxonomy | None = None
    lexicon: bytes = field(default=b"", repr=False)  # the learned counts by head, in JSON

    @property
    def learned(self) -> Collocations:
        return _unpacked(self.lexicon)


NO_VOCABULARY = Vocabulary()


def load_vocabulary(
    *, taxonomy: Sequence[StrPath] = (), lexicon: StrPath | None = None, skos_broader: bool = False
) -> Vocabulary:
    terms = None
    if taxonomy:
        from monogen.lexicon.taxonomy import load_taxonomy

        terms = load_taxonomy(taxonomy, skos_broader=skos_broader)
    return Vocabulary(terms, b"" if lexicon is None else _read_lexicon(lexicon))


def encode_lexicon(counts: Counter[Observation]) -> bytes:
    return msgspec.json.encode(_Lexicon(FORMAT, VERSION, by_head(counts))) + b"\n"


def _read_lexicon(path: StrPath) -> bytes:
    from monogen.system.opening import open_input

    with open_input(path) as file:
        text = file.stream.read()
    try:
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise msgspec.ValidationError(f"its format is {header.format!r}")
        if header.version != VERSION:
            message = f"this lexicon has format version {header.version}, and this monogen reads {VERSION}"
            raise InputError(f"{message}; upgrade monogen, or run monogen learn again", file.name)
        return msgspec.json.encode(msgspec.json.decode(text, type=_Lexicon).heads, order="sorted")
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        message = f"not a lexicon ({error}); make one with monogen learn INPUT -o LEXICON"
        raise InputError(message, file.name) from None


@lru_cache(4)
def _unpacked(lexicon: bytes) -> Collocations:
    return Collocations(msgspec.json.decode(lexicon or b"{}", type=dict[str, msgspec.Raw]))
