"""The Python interface. Each function imports its stage when called, so that importing monogen is quick."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from monogen.errors import InputError

if TYPE_CHECKING:
    from monogen.ccg import Sentence
    from monogen.checker import Verdict
    from monogen.pairs import Pair
    from monogen.polarity import Operators
    from monogen.render import DrawnSentence


def read(
    *paths: str | PathLike[str],
    format: str | None = None,
    tiers: Iterable[str] | None = None,
    field: str | None = None,
    strict: bool = False,
    on_error: Callable[[InputError], None] | None = None,
) -> Iterator[Sentence]:
    """The sentences of files, folders and zips, lazily. Plain text is parsed.

    A malformed document is logged, or given to `on_error`, and skipped; with `strict` it raises.
    """
    from monogen import parsing, readers

    items = readers.read(*paths, format=format, tiers=tiers, field=field, strict=strict, on_error=on_error)
    return parsing.parse(items)


def parse(
    texts: str | Iterable[str], *, parser: str = "builtin", model: str | Path | None = None
) -> Iterator[Sentence]:
    """One sentence for each string, lazily. One that gets no derivation has an `error`."""
    from monogen import parsing

    return parsing.parse([texts] if isinstance(texts, str) else texts, parser=parser, model=model)


def polarize(sentence: Sentence | str, *, operators: Operators | None = None) -> DrawnSentence:
    """Mark every word and phrase. `operators` comes from `monogen.polarity.load_operators`."""
    import monogen.polarity
    import monogen.render

    if isinstance(sentence, str):
        sentence = next(parse(sentence))
    return monogen.render.DrawnSentence.of(monogen.polarity.polarize(sentence, operators))


def generate(sentences: str | Iterable[Sentence | str], *, seed: int = 0, **options: Any) -> Iterator[Pair]:
    """Labelled pairs from sentences or strings, lazily. docs/datasets.md lists the options."""
    from monogen.dataset import run

    if options.get("verify") is True:
        from monogen.checker import Checker

        shared = {name: options[name] for name in ("operators", "parser", "model") if name in options}
        options["verify"] = Checker(**shared).label_pairs
    return run.generate([sentences] if isinstance(sentences, str) else sentences, seed=seed, **options)


def label(premise: str, hypothesis: str) -> Verdict:
    """Whether the premise entails the hypothesis by natural logic, with the proof."""
    from monogen import checker

    return checker.label(premise, hypothesis)
