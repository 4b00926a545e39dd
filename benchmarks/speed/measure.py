"""Times whole processes, and keeps the two tables of results."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_MAXRSS_PER_MB = 1 << (20 if sys.platform == "darwin" else 10)

Command = list[str | int | Path]


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float  # of the largest process
    lines: int  # printed


def run(command: Command) -> Run:
    with tempfile.TemporaryFile() as printed, tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=printed, stderr=errors, env=os.environ | _ONE_THREAD
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(f"{process.args} failed:\n{errors.read().decode(errors='replace')[-2000:]}")
        printed.seek(0)
        lines = sum(1 for _ in printed)
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / _MAXRSS_PER_MB, lines)


@dataclass
class Report:
    timings: list[list[str]] = field(default_factory=list)
    targets: list[list[str]] = field(default_factory=list)
    runs: dict[tuple[str, int], Run] = field(default_factory=dict)

    def time(self, name: str, count: int, command: Command, *, repeat: int = 1) -> Run:
        """The median of `repeat` runs over `count` items. Cases that need the same run share it."""
        if (name, count) not in self.runs:
            self._add(name, count, [run(command) for _ in range(repeat)])
        return self.runs[name, count]

    def times_as_fast(self, count: int, ours: tuple[str, Command], peer: tuple[str, Command]) -> float:
        """By the clock. The two named commands take turns, so that a busy machine slows both alike."""
        turns = [(run(ours[1]), run(peer[1])) for _ in range(3)]
        our_runs, peer_runs = zip(*turns, strict=True)
        our_median = self._add(ours[0], count, our_runs)
        return self._add(peer[0], count, peer_runs).seconds / our_median.seconds

    def _add(self, name: str, count: int, runs: Sequence[Run]) -> Run:
        median = self.runs[name, count] = sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]
        rate = f"{count / median.seconds:,.0f}" if count >= 100 else ""
        row = [name, f"{count:,}" if count else "", f"{median.seconds:.2f}", f"{median.cpu_seconds:.2f}"]
        self.timings.append([*row, rate, f"{median.megabytes:,.0f}"])
        print(_row(self.timings[-1]), file=sys.stderr)
        return median

    def at_most(self, name: str, value: float, target: float, unit: str) -> None:
        self._target(name, value, f"≤ {target:g}", unit, value <= target)

    def at_least(self, name: str, value: float, target: float, unit: str) -> None:
        self._target(name, value, f"≥ {target:g}", unit, value >= target)

    def _target(self, name: str, value: float, target: str, unit: str, is_met: bool) -> None:
        measured = f"{value:,.2f}" if value < 20 else f"{value:,.0f}"
        self.targets.append([name, f"{measured} {unit}", f"{target} {unit}", "met" if is_met else "missed"])

    def markdown(self, *, with_targets: bool) -> str:
        tables = [[["run", "items", "seconds", "CPU seconds", "items a second", "peak MB"], *self.timings]]
        if with_targets:
            tables.append([["figure", "measured", "target", ""], *self.targets])
        return "\n\n".join(
            "\n".join(map(_row, [header, ["---"] + ["--:"] * (len(header) - 1), *rows]))
            for header, *rows in tables
        )


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
