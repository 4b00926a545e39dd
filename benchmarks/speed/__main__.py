"""Times monogen beside its peers, and prints Markdown tables."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks.speed.cases import DEFAULT_CASES, OTHER_CASES, Cases
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.measure import Report
from monogen.system.parallel import core_count


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    names = f"{' '.join(DEFAULT_CASES)} (the default); also {' '.join(OTHER_CASES)}"
    parser.add_argument("cases", nargs="*", metavar="CASE", default=DEFAULT_CASES, help=names)
    parser.add_argument("--corpora", type=Path, default=os.environ.get("MONOGEN_CORPORA") or None)
    parser.add_argument(
        "--ccg2mono", metavar="COMMAND", help="the peer's command line; the file is added to it"
    )
    parser.add_argument("--spacy-model", metavar="NAME|DIR", help="the peer for text: en_core_web_sm")
    parser.add_argument("--scale", type=float, default=1, help="shrink every input, and judge no target")
    parser.add_argument("--cache", type=Path, default=Path(".bench_cache"), help="where inputs are kept")
    chosen = parser.parse_args()
    if unknown := set(chosen.cases) - {*DEFAULT_CASES, *OTHER_CASES}:
        parser.error(f"no case is called {min(unknown)}; choose from {names}")
    if not chosen.corpora:
        parser.error("give --corpora or set MONOGEN_CORPORA: docs/speed.md says what the folder holds")
    return chosen


def main() -> None:
    chosen, report, failed = arguments(), Report(), False
    inputs = Inputs(chosen.corpora, chosen.cache.absolute(), chosen.scale)
    with tempfile.TemporaryDirectory() as scratch:
        cases = Cases(inputs, report, Path(scratch), chosen.ccg2mono, chosen.spacy_model)
        for name in chosen.cases:
            try:
                getattr(cases, name)()
            except RuntimeError as error:
                print(f"{name}: {error}", file=sys.stderr)
                failed = True
    print(f"{core_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print(report.markdown(with_targets=chosen.scale == 1))
    sys.exit(failed)


main()
