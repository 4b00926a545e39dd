"""The pairs of the files named on the command line, held in memory to be filtered."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from monogen.pairs import LabelledPair, read_pairs

PAGE = 50
FACETS = ("label", "phenomenon", "operator", "depth", "edit", "split", "file")

Tags = tuple[tuple[str, str], ...]  # (facet, value)


class _Row(msgspec.Struct, frozen=True, gc=False):
    premise: str
    hypothesis: str
    kind: int  # a position in Shelf._kinds


class Shelf:
    def __init__(self, paths: Iterable[str] = ()) -> None:
        self._rows: list[_Row] = []
        # Many pairs share their tags, so a filter is tried once for each set of tags.
        kinds: dict[Tags, int] = {}
        for path in paths:
            for pair in read_pairs(path):
                kind = kinds.setdefault(_tags(pair, path), len(kinds))
                self._rows.append(_Row(pair.premise, pair.hypothesis, kind))
        self._kinds = list(kinds)

    def __len__(self) -> int:
        return len(self._rows)

    def facets(self) -> dict[str, list[str]]:
        """The values of each facet that has more than one."""
        values = defaultdict(set)
        for tags in self._kinds:
            for facet, value in tags:
                values[facet].add(value)
        return {facet: sorted(values[facet]) for facet in FACETS if len(values[facet]) > 1}

    def select(self, filters: Mapping[str, str], page: int) -> dict[str, Any]:
        wanted = {(facet, filters[facet]) for facet in FACETS if filters.get(facet)}
        passes = [wanted.issubset(tags) for tags in self._kinds]
        rows = [row for row in self._rows if passes[row.kind]]
        for term in filters.get("search", "").lower().split():
            rows = [row for row in rows if term in row.premise.lower() or term in row.hypothesis.lower()]
        labels: Counter[str] = Counter()
        for kind, count in Counter(row.kind for row in rows).items():
            labels[dict(self._kinds[kind]).get("label", "unlabelled")] += count
        pages = max(1, -(-len(rows) // PAGE))
        page = min(max(page, 1), pages)
        pairs = [
            {"premise": row.premise, "hypothesis": row.hypothesis, "tags": self._kinds[row.kind]}
            for row in rows[(page - 1) * PAGE : page * PAGE]
        ]
        return {"total": len(rows), "labels": labels, "page": page, "pages": pages, "pairs": pairs}


def _tags(pair: LabelledPair, path: str) -> Tags:
    operators, edit = pair.fields.get("operators"), pair.fields.get("edit")
    tags = [
        ("label", pair.label),
        *(("phenomenon", phenomenon) for phenomenon in pair.phenomena),
        *(("operator", operator) for operator in (operators if isinstance(operators, list) else [])),
        ("depth", pair.fields.get("depth")),
        ("edit", edit.get("kind") if isinstance(edit, dict) else None),
        ("split", pair.split),
        ("file", path),
    ]
    return tuple((facet, str(value)) for facet, value in tags if value is not None)
