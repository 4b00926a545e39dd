"""``monogen generate``"""

from collections.abc import Iterable
from typing import Annotated, Any

from typer import Option

from monogen.cli import options


def generate(
    inputs: options.Inputs = None,
    *,
    out: Annotated[
        str,
        Option(
            "--out",
            "--output",
            "-o",
            metavar="OUT",
            help="A .jsonl or .jsonl.gz file, - for standard output, or a folder for the splits and a card.",
        ),
    ],
    recipe: Annotated[
        str,
        Option(
            metavar="NAME|FILE",
            help="A YAML file, or default, training, three-way, challenge, help, small, mixed, "
            "holdout-depth, holdout-operator or holdout-words.",
        ),
    ] = "default",
    seed: options.Seed = 0,
    exclude: Annotated[
        list[str] | None,
        Option(
            metavar="PAIRS", help="Keep out every sentence of this evaluation file or folder; repeatable."
        ),
    ] = None,
    verify: Annotated[
        bool, Option(help="Parse each new sentence afresh and drop pairs whose label is not confirmed.")
    ] = False,
    workers: options.Workers = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on from where a run to the same OUT stopped.")
    ] = False,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace files in the folder OUT that monogen did not write.")
    ] = False,
    skipped: Annotated[
        str | None,
        Option(metavar="FILE", help="Write each sentence that gives no pair, and why, as JSON lines."),
    ] = None,
    licence: Annotated[
        str | None,
        Option("--licence", "--license", metavar="TEXT", help="The input's licence, for the card."),
    ] = None,
    input_format: options.InputFormat = None,
    tiers: options.Tiers = None,
    field: options.Field = None,
    keep: options.Keep = None,
    group: Annotated[
        str | None, Option(metavar="COLUMN", help="Rows with the same value in this column share a split.")
    ] = None,
    encoding: options.Encoding = None,
    strict: options.Strict = False,
    parser: options.Parser = "builtin",
    model: options.Model = None,
    operators: options.OperatorsFile = None,
    taxonomy: options.Taxonomies = None,
    skos_broader: options.SkosBroader = False,
    lexicon: options.Lexicon = None,
) -> None:
    """Make labelled NLI pairs from sentences. With no INPUT, from WordNet's usage examples."""
    from monogen.system.parallel import use_one_thread

    use_one_thread()

    from monogen.api import checker_for
    from monogen.cli.outputs import named_format
    from monogen.dataset.build import Build, Inputs
    from monogen.dataset.candidates import Candidates
    from monogen.dataset.recipe import load_recipe, recipe_names
    from monogen.settings import Settings
    from monogen.system.files import protect_inputs

    protect_inputs([None if recipe.lower() in recipe_names() else recipe], [out, skipped])
    named_format(skipped, "json", advice="--skipped writes JSON lines, so name a .jsonl file")
    settings = Settings.load(
        parser=parser,
        model=model,
        operators=operators,
        taxonomy=taxonomy,
        lexicon=lexicon,
        skos_broader=skos_broader,
    )
    judge = checker_for(settings).label_pairs if verify else None
    Build(
        Inputs(inputs or [], input_format, tiers, field, strict, licence, encoding, keep or (), group),
        Candidates(load_recipe(recipe), seed, settings, judge, explains=bool(skipped)),
        exclude=exclude or [],
        workers=workers,
        scheduler=scheduler,
    ).write(out, resume=resume, overwrite=overwrite, skipped=skipped, audit=_audit)


def _audit(
    train: Iterable[tuple[str, str, str]], test: Iterable[tuple[str, str, str]]
) -> dict[str, Any] | None:
    from monogen.audit.bayes import bayes_figures

    return bayes_figures(train, test)
