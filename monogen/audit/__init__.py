"""Can a set's labels be guessed by a shortcut, and how many are noise?"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from monogen.audit.result import Audit
    from monogen.pairs import PairSource


def audit(
    pairs: PairSource,
    *,
    test: PairSource | None = None,
    premise: str | None = None,
    hypothesis: str | None = None,
    label: str | None = None,
    labels: str | None = None,
    encoding: str | None = None,
    seed: int = 0,
    quick: bool = False,
    links: bool = True,
    sample: int = 15_000,
    checker: bool = False,
    fields: bool = False,
    workers: int | None = 1,
) -> Audit:
    """Audit a file, a folder, or pairs in memory. The keywords are the options of ``monogen audit``.

    With `fields`, the easy and hard pairs keep their whole rows, which takes more memory.
    """
    from monogen.audit import inputs, report, result
    from monogen.pairs import Columns

    columns = Columns(premise, hypothesis, label, labels, encoding)
    rows = inputs.read_sets(pairs, test, columns, fields=fields)
    figures, easy, hard = report.probe(
        rows, seed=seed, quick=quick, links=links, sample=sample, workers=workers
    )
    if checker:
        from monogen.audit.disagreements import disagreements

        figures["checker"] = disagreements([row for row in rows if row.label is not None], workers)
    name = " → ".join(inputs.name_of(part) for part in (pairs, test) if part is not None)
    return result.Audit(name, figures, easy, hard)
