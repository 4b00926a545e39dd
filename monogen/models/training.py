"""Trains a classifier on pairs. The same pairs and settings give the same model, interrupted or not."""

import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np
import torch

from monogen.models import checkpoint
from monogen.models import loading as models
from monogen.models.classifier import Classifier, Encoded, device, length_of, precision
from monogen.models.progress import progress
from monogen.models.scratch import ARCHITECTURES, DESCRIPTION
from monogen.pairs import ENTAILMENT, LabelledPair, fingerprint
from monogen.system.errors import MonogenError
from monogen.system.files import publish, write_text
from monogen.system.parallel import batched

RECORD = "training.json"
CHECKPOINT = "checkpoint.safetensors"
_POOL = 50  # batches


class Settings(msgspec.Struct, frozen=True):
    model: str
    seed: int = 0
    epochs: int = 1
    learning_rate: float | None = None  # None: 5e-5, or 2e-3 from scratch
    batch: int = 32
    length: int = 96
    freeze_embeddings: bool = False
    outputs: tuple[str, ...] = ()

    def key(self, pairs: Sequence[LabelledPair]) -> str:
        return fingerprint(pairs, msgspec.json.encode(self))


def train(
    pairs: Sequence[LabelledPair],
    settings: Settings,
    out: Path,
    *,
    save_every: int = 500,
    overwrite: bool = False,
) -> None:
    """Train into `out`, going on from the checkpoint there if there is one."""
    key = settings.key(pairs)
    if not overwrite and _is_trained(out, key):
        return
    torch.manual_seed(_seed(settings, 0))
    classifier = models.load(settings.model, settings.length, to_train_on=pairs, outputs=settings.outputs)
    if settings.freeze_embeddings:
        classifier.freeze_embeddings()
    out.mkdir(parents=True, exist_ok=True)
    if overwrite:
        (out / CHECKPOINT).unlink(missing_ok=True)
    loss = _fit(classifier, pairs, settings, out / CHECKPOINT, save_every)
    with TemporaryDirectory(dir=out, prefix=".partial") as draft:
        classifier.save(Path(draft))
        for stale in (RECORD, DESCRIPTION):
            (out / stale).unlink(missing_ok=True)
        publish({file: out / file.name for file in Path(draft).iterdir()})
    record = {
        "key": key,
        "settings": settings,
        "pairs": len(pairs),
        "labels": classifier.labels,
        "loss": loss,
    }
    write_text(out / RECORD, msgspec.json.format(msgspec.json.encode(record).decode()) + "\n")
    (out / CHECKPOINT).unlink(missing_ok=True)


def _is_trained(out: Path, key: str) -> bool:
    if (out / RECORD).exists() and key.encode() in (out / RECORD).read_bytes():
        return True
    if not (out / CHECKPOINT).exists() and any(
        (out / name).exists() for name in (RECORD, DESCRIPTION, "config.json")
    ):
        raise MonogenError(f"{out} holds another model: add --overwrite to replace it, or change -o")
    return False


def _fit(
    classifier: Classifier, pairs: Sequence[LabelledPair], settings: Settings, saved: Path, save_every: int
) -> float:
    """AdamW with a rate that falls linearly to zero. Returns the running loss."""
    encoded, allowed = classifier.encode(pairs), _allowed_classes(pairs, classifier.labels)
    weights = [weight for weight in classifier.module.parameters() if weight.requires_grad]
    rate = settings.learning_rate or (2e-3 if settings.model in ARCHITECTURES else 5e-5)
    optimizer = torch.optim.AdamW(weights, rate, weight_decay=0, fused=True)
    key, steps = settings.key(pairs), settings.epochs * math.ceil(len(pairs) / settings.batch)
    done = checkpoint.restore(saved, key, optimizer) if saved.exists() else 0
    if done:
        print(f"Resuming at step {done:,} of {steps:,}.", file=sys.stderr)
    classifier.module.train()
    running = None
    with progress("training", steps) as report:
        for step, batch in enumerate(_batches(list(map(length_of, encoded)), settings), 1):
            if step <= done:
                continue
            torch.manual_seed(_seed(settings, step))  # so that a checkpoint needs no generator's state
            optimizer.param_groups[0]["lr"] = rate * (1 - (step - 1) / steps)
            loss = _backpropagate(classifier, [encoded[row] for row in batch], allowed[batch])
            if not math.isfinite(loss):
                raise MonogenError("training diverged: lower --learning-rate")
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            running = loss if running is None else 0.95 * running + 0.05 * loss
            report(step, f"loss {running:.3f}")
            if step % save_every == 0 and step < steps:
                checkpoint.save(saved, key, step, optimizer)
    return running or 0.0


def _seed(settings: Settings, step: int) -> int:
    return (settings.seed * 1_000_003 + step) % (1 << 32)


def _batches(lengths: Sequence[int], settings: Settings) -> Iterator[list[int]]:
    """Batches in random order, each of like lengths out of a random pool: padding would double the work."""
    random = np.random.default_rng(_seed(settings, 0))
    for _ in range(settings.epochs):
        pools = batched(random.permutation(len(lengths)).tolist(), _POOL * settings.batch)
        batches = [
            batch
            for pool in pools
            for batch in batched(sorted(pool, key=lengths.__getitem__), settings.batch)
        ]
        yield from (batches[number] for number in random.permutation(len(batches)))


def _allowed_classes(pairs: Sequence[LabelledPair], classes: Sequence[str]) -> torch.Tensor:
    """A label that the model has no class for is met by any class but entailment."""
    rows = {
        label: [name == label if label in classes else name != ENTAILMENT for name in classes]
        for label in {pair.label for pair in pairs}
    }
    return torch.tensor([rows[pair.label] for pair in pairs], device=device())


def _backpropagate(classifier: Classifier, batch: Sequence[Encoded], allowed: torch.Tensor) -> float:
    with precision(classifier):
        logits = classifier.logits(batch)
    loss = -logits.float().log_softmax(dim=1).masked_fill(~allowed, -torch.inf).logsumexp(dim=1).mean()
    torch.autograd.backward(loss)
    return loss.item()
