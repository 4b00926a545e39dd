"""What a run says on standard error: progress, warnings and the closing summary."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec.structs import astuple

from monogen.dataset.candidates import Candidates
from monogen.dataset.recipe import Recipe
from monogen.dataset.tally import Tally
from monogen.dataset.wanted import Unlocking
from monogen.pairs import PHENOMENA, SPLITS
from monogen.system.terminal import printable
from monogen.system.yaml_files import shipped_yaml

if TYPE_CHECKING:
    from rich.live import Live

_LOG_EVERY_SECONDS = 10
_MAX_WARNINGS = 1000


class Progress:
    """One line that is redrawn on a terminal; in a log, a new line now and then."""

    def __init__(self, tally: Tally, candidates: Candidates) -> None:
        self._tally, self._candidates = tally, candidates
        self._started = self._logged = time.monotonic()
        self._warnings = 0
        self._live: Live | None = None

    @contextmanager
    def shown(self) -> Iterator[None]:
        if not sys.stderr.isatty():
            yield
            return
        from rich.console import Console
        from rich.live import Live

        # No refreshing thread: the workers are forked while this is shown.
        self._live = Live(
            "Starting",
            console=Console(stderr=True, highlight=False),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
        )
        with self._live:
            self._live.refresh()
            yield

    def update(self) -> None:
        now, tally = time.monotonic(), self._tally
        rate = tally.read / max(now - self._started, 1e-3)
        line = f"{tally.read:,} sentences read, {tally.pairs:,} pairs ({rate:,.0f} sentences a second)"
        if tally.filled:
            line = f"{tally.pairs:,} pairs, {tally.filled:,} of them to fill the dataset"
        if self._live:
            self._live.update(line, refresh=True)
        elif now - self._logged >= _LOG_EVERY_SECONDS:
            self._logged = now
            print(line, file=sys.stderr)

    def warn(self, problem: object) -> None:
        self._warnings += 1
        if self._warnings <= _MAX_WARNINGS:
            say(f"warning: {problem}")
        if self._warnings == _MAX_WARNINGS:
            say("further warnings are only counted")

    def summarise(self) -> None:
        print(_summary(self._tally, self._candidates), file=sys.stderr)

    def finish(self, recipe: Recipe, out: str | None) -> None:
        self.summarise()
        for name, values in () if recipe.has_swaps else self._tally.breakdown().items():
            counts = (f"{value}: {splits.total():,}" for value, splits in values.items())
            print(printable(f"By {name}: {', '.join(counts)}"), file=sys.stderr)
        for shortfall in _shortfalls(self._tally, recipe):
            say(f"warning: {shortfall}")
        if out:
            print(f"Written to {printable(out)}", file=sys.stderr)


def say(message: str) -> None:
    print(f"monogen: {printable(message)}", file=sys.stderr)


def _summary(tally: Tally, candidates: Candidates) -> str:
    lines = [f"Sentences: {tally.read:,} read, {tally.used:,} used, {tally.skipped.total():,} skipped"]
    lines += _by_reason(tally.skipped)
    lines += _entry_lines(tally.wanted.best(candidates, tally.read))
    if tally.malformed:
        lines.append(f"Malformed documents: {tally.malformed:,}")
    if tally.dropped:
        lines += [f"Candidate pairs dropped: {tally.dropped.total():,}", *_by_reason(tally.dropped)]
    splits = ", ".join(f"{tally.count(split=split):,} {split}" for split in SPLITS)
    labels = tally.labels
    lines += [f"Pairs: {tally.pairs:,} ({splits})"]
    if tally.filled:
        own = f"{tally.pairs - tally.filled:,} from your text, and " * bool(tally.read)
        lines.append(
            f"  {own}{tally.filled:,} from WordNet's examples and stock sentences; fill: 0 adds none"
        )
    lines.append(_row("", *labels, "all"))
    for phenomenon in (*PHENOMENA, None):
        counts = (tally.count(phenomenon=phenomenon, label=label) for label in (*labels, None))
        lines.append(_row(phenomenon or "all", *map("{:,}".format, counts)))
    return "\n".join(lines)


def _entry_lines(best: list[Unlocking]) -> Iterator[str]:
    if best:
        yield 'To unlock more, paste each line that is true under "entries:" in a file for --operators:'
    for suggestion, lacking, tried, unlocked in best:
        yield f"  # Skipped sentences that lack it: {lacking:,}. It unlocked {unlocked} of the {tried} tried."
        yield f"  # It says that {printable(suggestion.meaning)}."
        yield suggestion.entry.line


def _shortfalls(tally: Tally, recipe: Recipe) -> Iterator[str]:
    """Where the input was too small for what the recipe asks."""
    if not tally.pairs:
        yield "no sentence gave a pair; the summary says why"
        return
    if tally.read and tally.filled == tally.pairs:
        yield "no sentence of your text gave a pair, so all of them are fill; the summary says why"
    if recipe.size and tally.pairs < recipe.size:
        advice = f'; write "fill: {recipe.size}" to make up the rest' * (0 < recipe.fill < recipe.size)
        yield f"the input gave {tally.pairs:,} of the recipe's {recipe.size:,} pairs{advice}"
    elif tally.pairs < min(recipe.fill, recipe.size or recipe.fill):
        yield f"the input and the fill gave {tally.pairs:,} of the recipe's {recipe.fill:,} pairs"
    for name, shares in zip(("depth", "steps", "operator"), astuple(recipe.quotas), strict=True):
        met = tally.breakdown().get(name, {})
        if empty := [
            str(value) for value, share in shares.items() if share and str(value) not in (*met, "other")
        ]:
            yield f"no pair meets the quota for {name}: {', '.join(empty)}"
    if recipe.holdout and not tally.count(split="test"):
        yield "no pair has what the recipe holds out, so the test split is empty"
    if wanted := recipe.splits.test_per_phenomenon:
        found = [name for name in PHENOMENA if tally.count(phenomenon=name)]
        if short := [name for name in found if tally.count(split="test", phenomenon=name) < wanted]:
            yield f"the test split has fewer than {wanted} pairs of: {', '.join(short)}"
        if not tally.count(split="train"):
            yield "the test split took every pair; give more input"


def _by_reason(counts: Counter[str]) -> list[str]:
    advice = shipped_yaml("dataset/reasons.yaml")
    return [
        f"{count:>11,}  {reason}{f': {advice[reason]}' if reason in advice else ''}"
        for reason, count in counts.most_common()
    ]


def _row(name: str, *cells: str) -> str:
    return f"  {name:<12}" + "".join(f"{cell:>{15 if len(cells) > 3 else 12}}" for cell in cells)
