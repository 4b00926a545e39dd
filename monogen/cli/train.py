"""``monogen train``: fit a model to a mix of pair files."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from monogen.cli.options import Encoding, Seed
from monogen.cli.pair_options import (
    HypothesisColumn,
    LabelColumn,
    LabelNames,
    Length,
    ModelLabels,
    PremiseColumn,
)
from monogen.system.terminal import printable

_WRITTEN = ("training.json", "scratch.json", "config.json", "tokenizer.json", "vocab.txt")


def train(
    files: Annotated[
        list[str],
        Argument(
            metavar="PAIRS[:N]...", help="Files or folders of pairs or cloze items; :N draws N at random."
        ),
    ],
    model: Annotated[
        str,
        Option(
            metavar="NAME",
            help="A Hugging Face name, a folder, or parallel-lstm, sequential-lstm or attentive.",
        ),
    ],
    out: Annotated[Path, Option("--out", "-o", metavar="DIR", help="The folder for the trained model.")],
    seed: Seed = 0,
    epochs: Annotated[int, Option(min=1, metavar="N", help="Passes over the pairs.")] = 1,
    learning_rate: Annotated[
        float | None, Option(min=1e-12, metavar="RATE", help="[default: 5e-5; 2e-3 from scratch]")
    ] = None,
    batch: Annotated[int, Option(min=1, metavar="N", help="Pairs a step.")] = 32,
    length: Length = None,
    freeze_embeddings: Annotated[
        bool, Option("--freeze-embeddings", help="Leave the embeddings as they are.")
    ] = False,
    split: Annotated[
        str, Option(metavar="NAME", help="The split to use of a file with several, or all.")
    ] = "train",
    save_every: Annotated[int, Option(min=1, metavar="N", help="Steps between checkpoints.")] = 200,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace a model or checkpoint in DIR.")] = False,
    model_labels: ModelLabels = None,
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    label: LabelColumn = None,
    labels: LabelNames = None,
    encoding: Encoding = None,
) -> None:
    """Train an NLI model on pairs. Run it again to resume."""
    from monogen.models.extra import require_extra
    from monogen.models.scoring.sets import mix, path_and_count, usual_length
    from monogen.pairs import Columns, pair_files
    from monogen.system.files import protect_inputs

    require_extra("monogen train")
    inputs = [file for name in files for file in pair_files(path_and_count(name)[0])]
    protect_inputs(inputs, [out / name for name in _WRITTEN])
    pairs = mix(files, split, seed, Columns(premise, hypothesis, label, labels, encoding))

    from monogen.models import training
    from monogen.models.scratch import ARCHITECTURES

    ours = sum(pair.source is not None for pair in pairs)
    if ours > len(pairs) - ours and model not in ARCHITECTURES:
        print(
            f"monogen: warning: {ours:,} of the {len(pairs):,} pairs are generated, so the model may lose "
            "skill on other text; add as many from a dataset such as MultiNLI",
            file=sys.stderr,
        )
    outputs = tuple(model_labels.split(",")) if model_labels else ()
    length = length or usual_length(files, encoding)
    settings = training.Settings(
        model, seed, epochs, learning_rate, batch, length, freeze_embeddings, outputs
    )
    training.train(pairs, settings, out, save_every=save_every, overwrite=overwrite)
    print(f"{printable(str(out))} holds the model, trained on {len(pairs):,} pairs.", file=sys.stderr)
