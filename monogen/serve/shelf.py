"""The pairs of the files named on the command line. The browser fetches them, and searches them itself."""

from collections import defaultdict
from collections.abc import Iterable

import msgspec

from monogen.pairs import Columns, LabelledPair, ProofStep, read_pairs
from monogen.pairs.keys import normalise
from monogen.pairs.kinds import kinds_of

BATCH = 20_000  # pairs in one answer
FACETS = ("label", "phenomenon", "operator", "depth", "steps", "edit", "split", "file")
_ID_COLUMNS = ("id", "pairID", "pair_ID", "uid")

Tags = tuple[tuple[str, str], ...]  # (facet, value)


class _Row(msgspec.Struct, frozen=True, gc=False, array_like=True):
    premise: str
    hypothesis: str
    ids: str  # the pair's and its source's, one a line
    kind: int  # a position in Shelf.kinds


class StoredProof(msgspec.Struct, frozen=True):
    """The fields of a generated pair, or of a row that `monogen label` wrote."""

    proof: tuple[ProofStep, ...]
    prediction: str | None = None
    guess: str | None = None


class Shelf:
    def __init__(self, paths: Iterable[str] = (), columns: Columns | None = None) -> None:
        self.paths = list(paths)
        self._rows: list[_Row] = []
        self._proofs: list[bytes] = []  # packed, as few are ever looked at
        # Many pairs share their tags, so each set of tags is sent, and tried against a filter, once.
        kinds: dict[Tags, int] = {}
        for path in self.paths:
            for pair in read_pairs(path, columns):
                stored = _stored_proof(pair)
                kind = kinds.setdefault(_tags(pair, path), len(kinds))
                self._rows.append(_Row(pair.premise, pair.hypothesis, _ids(pair), kind))
                self._proofs.append(msgspec.msgpack.encode(stored) if stored else b"")
        self.kinds = list(kinds)

    def __len__(self) -> int:
        return len(self._rows)

    def facets(self) -> dict[str, list[str]]:
        """The values of each facet, with numbers in their own order."""
        values = defaultdict(set)
        for tags in self.kinds:
            for facet, value in tags:
                values[facet].add(value)
        return {
            facet: sorted(values[facet], key=lambda value: value.zfill(20) if value.isdigit() else value)
            for facet in FACETS
        }

    def batch(self, start: int) -> bytes:
        """JSON for static/dataset.js. The first batch brings the tags."""
        rows = self._rows[start : start + BATCH]
        return msgspec.json.encode({"total": len(self), "kinds": [] if start else self.kinds, "rows": rows})

    def entry(self, row: int, premise: str, hypothesis: str) -> tuple[dict[str, str], StoredProof | None]:
        """The tags and proof of a row, counted from 1, if it has these sentences: links outlive files."""
        if not 0 < row <= len(self):
            return {}, None
        found, packed = self._rows[row - 1], self._proofs[row - 1]
        if (found.premise.split(), found.hypothesis.split()) != (premise.split(), hypothesis.split()):
            return {}, None
        return dict(self.kinds[found.kind]), msgspec.msgpack.decode(
            packed, type=StoredProof
        ) if packed else None


def _stored_proof(pair: LabelledPair) -> StoredProof | None:
    if not pair.steps:
        return None
    try:
        stored = msgspec.convert(pair.fields, StoredProof)
    except msgspec.ValidationError:  # somebody else's idea of a proof
        return None
    end = stored.proof[-1].result  # it is another sentence if the hypothesis was edited since
    return stored if end in ("", pair.hypothesis) or normalise(end) == normalise(pair.hypothesis) else None


def _ids(pair: LabelledPair) -> str:
    source = pair.fields.get("source")
    ids = [*map(pair.fields.get, _ID_COLUMNS), source.get("id") if isinstance(source, dict) else None]
    return "\n".join([str(name) for name in ids if name is not None])


def _tags(pair: LabelledPair, path: str) -> Tags:
    place = [("split", pair.split)] if pair.split else []
    return (("label", pair.label or "unlabelled"), *kinds_of(pair), *place, ("file", path))
