"""What a worker hands to selection: candidate pairs, encoded and hashed so that little is left to do."""

import zlib

import msgspec

from monogen.pairs import Phenomenon
from monogen.polarity.marks import Lack

LOW_SCORE = "low score"


class Member(msgspec.Struct, array_like=True, gc=False):
    """One edit of one sentence, which gives a pair and its swap; or one pair, where there are no swaps."""

    key: bytes  # of the two sentences; with a swap, in either order
    sentences: tuple[bytes, ...]  # premise, hypothesis, and each sentence of a premise of several
    lines: tuple[bytes, ...]  # the pairs as JSON, their split still "train"
    labels: tuple[str, ...]
    phenomenon: Phenomenon
    change: bytes  # of the old and the new words
    depth: int
    is_twin: bool
    score: float
    cues: tuple[bytes, ...] = ()  # of each pair; none if it is not to be balanced
    is_held_out: bool = False  # it is what the test split is to test
    is_test_only: bool = False  # it shows something held out, if only in passing
    steps: int = 1
    operator: str = ""  # the innermost over the edit that has a quota
    flips: tuple[str, ...] = ()  # the operators that set the mark


class Report(msgspec.Struct, gc=False):
    """A line of the file of --skipped."""

    id: str
    text: str
    reason: str
    objections: list[dict[str, str]]


class Offer(msgspec.Struct, array_like=True, gc=False):
    """All that one source sentence gives."""

    key: bytes
    document: bytes  # the sentences of one share a split
    members: list[Member]
    skipped: str = ""  # why it has none
    report: Report | None = None  # only if --skipped asks
    lacks: tuple[Lack, ...] = ()  # the entries that might give it members
    text: str = ""  # only if it has such lacks


class Batch(msgspec.Struct, array_like=True, gc=False):
    """The result of one chunk of input."""

    offers: list[Offer] = []
    dropped: dict[str, int] = {}  # pairs, by reason
    malformed: list[tuple[str, str | None, int | None]] = []  # the arguments of each InputError
    failures: list[str] = []  # sentences on which monogen itself failed

    @property
    def read(self) -> int:
        return len(self.offers)

    def pack(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), 1)

    @staticmethod
    def unpack(data: bytes) -> "Batch":
        return _DECODER.decode(zlib.decompress(data))


_DECODER = msgspec.msgpack.Decoder(Batch)
