"""The Python interface. Each function imports its stage when called, so that importing monogen is quick.

`parser`, `model`, `operators`, `taxonomy` and `lexicon` mean the same everywhere: see `monogen.settings`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from monogen.system.errors import InputError, MonogenError

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

    from monogen.assertions import Claim
    from monogen.ccg import Sentence
    from monogen.checker import Checker, Verdict
    from monogen.dataset.candidates import Judge
    from monogen.dataset.recipe import RecipeLike
    from monogen.pairs import Pair
    from monogen.polarity import Operators
    from monogen.render import DrawnSentence
    from monogen.settings import Settings
    from monogen.system.files import StrPath

    Text: TypeAlias = str | Sentence | Span
    Row: TypeAlias = Mapping[str, Any] | tuple[Any, str | None]
    # A string is text; only a Path names a file.
    Texts: TypeAlias = (
        Text
        | Doc
        | PathLike[str]
        | Iterable[Text | Doc | PathLike[str] | Row | None]
        | Mapping[Any, str | None]
    )


def read(
    *paths: StrPath,
    format: str | None = None,
    tiers: Iterable[str] | None = None,
    field: str | None = None,
    encoding: str | None = None,
    keep: Iterable[str] = (),
    group: str | None = None,
    strict: bool = False,
    on_error: Callable[[InputError], None] | None = None,
    parser: str = "builtin",
    model: StrPath | None = None,
) -> Iterator[Sentence]:
    """The sentences of files, folders and zips, lazily. Plain text is parsed.

    A malformed document is logged, or given to `on_error`, and skipped; with `strict` it raises.
    """
    from monogen import readers
    from monogen.readers import stream

    items = readers.read(
        *paths,
        format=format,
        tiers=tiers,
        field=field,
        encoding=encoding,
        keep=keep,
        group=group,
        strict=strict,
        on_error=on_error,
    )
    return stream.parse(items, parser=parser, model=str(model) if model else None)


def parse(
    texts: Texts,
    *,
    field: str | None = None,
    keep: Iterable[str] = (),
    group: str | None = None,
    parser: str = "builtin",
    model: StrPath | None = None,
) -> Iterator[Sentence]:
    """One sentence for each string or row, lazily. One that gets no derivation has an `error`."""
    from monogen.readers import stream
    from monogen.readers.given import sentences_of

    items = sentences_of(texts, split=False, field=field, keep=keep, group=group)
    return stream.parse(items, parser=parser, model=str(model) if model else None)


@overload
def polarize(  # type: ignore[overload-overlap]
    sentence: Text,
    *,
    parser: str = ...,
    model: StrPath | None = ...,
    operators: Operators | StrPath | None = ...,
    strawson: bool = ...,
) -> DrawnSentence: ...
@overload
def polarize(
    sentence: Doc | Sequence[Text | Doc],
    *,
    parser: str = ...,
    model: StrPath | None = ...,
    operators: Operators | StrPath | None = ...,
    strawson: bool = ...,
) -> list[DrawnSentence]: ...
@overload
def polarize(
    sentence: Texts,
    *,
    field: str | None = ...,
    parser: str = ...,
    model: StrPath | None = ...,
    operators: Operators | StrPath | None = ...,
    strawson: bool = ...,
) -> Iterable[DrawnSentence]: ...
def polarize(
    sentence: Texts,
    *,
    field: str | None = None,
    parser: str = "builtin",
    model: StrPath | None = None,
    operators: Operators | StrPath | None = None,
    strawson: bool = False,
) -> DrawnSentence | Iterable[DrawnSentence]:
    """Mark every word and phrase of a sentence.

    A list, table or spaCy Doc gives a list, one for each sentence; an iterator or a Path gives them lazily.
    `strawson` also marks what holds once presuppositions are granted.
    """
    from monogen.readers.given import is_one_text, sentences_of
    from monogen.render import DrawnSentence
    from monogen.settings import Settings

    settings = Settings.load(parser=parser, model=model, operators=operators)
    parsed = settings.parse(sentences_of(sentence, split=False, field=field))
    marked = (
        DrawnSentence.of(settings.polarize(item, strawson=strawson), settings.operators) for item in parsed
    )
    if is_one_text(sentence):
        return next(marked)
    return list(marked) if isinstance(sentence, Sized) else marked


@overload
def claims(
    text: Text | Doc | Sequence[Text | Doc],
    *,
    parser: str = ...,
    model: StrPath | None = ...,
    operators: Operators | StrPath | None = ...,
) -> list[Claim]: ...
@overload
def claims(
    text: Texts,
    *,
    field: str | None = ...,
    parser: str = ...,
    model: StrPath | None = ...,
    operators: Operators | StrPath | None = ...,
) -> Iterable[Claim]: ...
def claims(
    text: Texts,
    *,
    field: str | None = None,
    parser: str = "builtin",
    model: StrPath | None = None,
    operators: Operators | StrPath | None = None,
) -> Iterable[Claim]:
    """The short claims that the sentences assert, in order. A string may hold several sentences.

    A string, sentence, list, table or spaCy Doc gives a list; an iterator or a Path gives them lazily.
    """
    from monogen.assertions import asserted_claims
    from monogen.readers.given import is_one_text, sentences_of
    from monogen.settings import Settings

    settings = Settings.load(parser=parser, model=model, operators=operators)
    parsed = settings.parse(sentences_of(text, split=True, field=field), split=True)
    found = (claim for sentence in parsed for claim in asserted_claims(sentence, settings))
    return list(found) if is_one_text(text) or isinstance(text, Sized) else found


def generate(
    sentences: Texts,
    *,
    seed: int = 0,
    recipe: RecipeLike = "default",
    exclude: StrPath | Iterable[StrPath] = (),
    verify: bool | Judge = False,
    skipped: StrPath | None = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    encoding: str | None = None,
    field: str | None = None,
    keep: Iterable[str] = (),
    group: str | None = None,
    parser: str = "builtin",
    model: StrPath | None = None,
    operators: Operators | StrPath | None = None,
    taxonomy: StrPath | Iterable[StrPath] | None = None,
    lexicon: StrPath | None = None,
    skos_broader: bool = False,
) -> Iterator[Pair]:
    """The pairs that ``monogen generate`` would write, in the same order.

    The options are checked at the call; the sentences are read only as pairs are asked for.
    `field`, `keep` and `group` name columns of a table. `encoding` is for a Path;
    `read` has the other options of files.
    """
    from monogen.dataset import run
    from monogen.dataset.candidates import Candidates
    from monogen.dataset.recipe import load_recipe
    from monogen.readers.given import sentences_of
    from monogen.settings import Settings

    settings = Settings.load(
        parser=parser,
        model=model,
        operators=operators,
        taxonomy=taxonomy,
        lexicon=lexicon,
        skos_broader=skos_broader,
    )
    judge = checker_for(settings).label_pairs if verify is True else verify or None
    return run.generate(
        sentences_of(sentences, split=True, encoding=encoding, field=field, keep=keep, group=group),
        Candidates(load_recipe(recipe), seed, settings, judge, explains=skipped is not None),
        exclude=exclude,
        workers=workers,
        scheduler=scheduler,
        skipped=skipped,
    )


def label(
    premise: Text | Doc,
    hypothesis: Text | Doc,
    *,
    parser: str = "builtin",
    model: StrPath | None = None,
    operators: Operators | StrPath | None = None,
    taxonomy: StrPath | Iterable[StrPath] | None = None,
    lexicon: StrPath | None = None,
    skos_broader: bool = False,
) -> Verdict:
    """Whether the premise entails the hypothesis by natural logic, with the proof."""
    from monogen.settings import Settings

    settings = Settings.load(
        parser=parser,
        model=model,
        operators=operators,
        taxonomy=taxonomy,
        lexicon=lexicon,
        skos_broader=skos_broader,
    )
    return checker_for(settings).label(_text_of(premise), _text_of(hypothesis))


def checker_for(settings: Settings) -> Checker:
    from monogen.checker import Checker

    return Checker(settings.operators, settings.parser, settings.model, settings.vocabulary)


def _text_of(given: object) -> str:
    if isinstance(text := getattr(given, "text", given), str):
        return text
    raise MonogenError(
        f"label takes two sentences, not {type(given).__name__}; "
        "for many, use monogen.checker.label_pairs(zip(premises, hypotheses))"
    )
