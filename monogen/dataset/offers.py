"""What a worker hands to selection: candidate pairs, encoded and hashed so that little is left to do."""

import zlib

import msgspec

from monogen.pairs import Phenomenon


class Member(msgspec.Struct, array_like=True, gc=False):
    """One edit of one sentence, which gives a pair and its swap; for rounds, one pair."""

    key: bytes  # of the two sentences; with a swap, in either order
    sentences: tuple[bytes, bytes]
    lines: tuple[bytes, ...]  # the pairs as JSON, their split still "train"
    labels: tuple[str, ...]
    phenomenon: Phenomenon
    polarity: str
    depth: int
    is_twin: bool
    is_held_out: bool = False  # it is what the test split is to test
    is_test_only: bool = False  # it shows something held out, if only in passing
    steps: int = 1
    operator: str = ""  # the innermost over the edit that has a quota
    negatives: tuple[bool, bool] = (False, False)  # for rounds: whether each sentence holds one
    cues: dict[int, int] = {}  # what a model could guess the label by, without the logic


class Twins(msgspec.Struct, array_like=True, gc=False):
    """One change as it appears in the source and its twins."""

    change: bytes
    family: str  # of the edit
    members: list[Member]


class Report(msgspec.Struct, gc=False):
    """A line of the file of --skipped."""

    id: str
    text: str
    reason: str
    objections: list[dict[str, str]]


class Offer(msgspec.Struct, array_like=True, gc=False):
    """All that one source sentence gives."""

    key: bytes
    groups: list[Twins]
    skipped: str = ""  # why it has no groups
    report: Report | None = None  # only if --skipped asks


class Batch(msgspec.Struct, array_like=True, gc=False):
    """The result of one chunk of input."""

    offers: list[Offer] = []
    unconfirmed: int = 0  # pairs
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
