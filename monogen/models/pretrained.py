"""Hugging Face encoders and NLI models."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from monogen.models.classifier import Encoded, device
from monogen.pairs import ENTAILMENT, NLI_LABELS, LabelledPair, standard_label
from monogen.system.errors import MonogenError


class Pretrained:
    mixed_precision = True

    def __init__(
        self, name: str, length: int, *, new_labels: Sequence[str] = (), outputs: Sequence[str] = ()
    ) -> None:
        """`outputs` names the model's classes where its configuration does not.

        A model that is no NLI model gets a new head for `new_labels`, and is refused without them.
        """
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        try:
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            self.labels = _labels(name, config, new_labels, outputs)
            config.id2label = dict(enumerate(self.labels))
            config.label2id = {label: number for number, label in enumerate(self.labels)}
            self.tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            self.model, loading = AutoModelForSequenceClassification.from_pretrained(
                name,
                config=config,
                dtype=torch.float32,
                ignore_mismatched_sizes=bool(new_labels),
                output_loading_info=True,
                trust_remote_code=False,
                use_safetensors=True,  # the other format is a pickle
            )
        except (OSError, ValueError, TypeError, RuntimeError, SafetensorError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise MonogenError(
                f"cannot load the model {name}; check its name or folder ({reason})"
            ) from error
        _require_vocabulary(name, self.tokenizer, self.model)
        _require_weights(name, self.model, loading, to_train=bool(new_labels))
        _skip_unread_tokens(self.model)
        self.module: torch.nn.Module = self.model.to(device())
        self.length = min(length, self.tokenizer.model_max_length, _positions(self.model) or length)

    def encode(self, pairs: Sequence[LabelledPair], *, mask_premise: bool = False) -> list[Encoded]:
        premises = [pair.premise for pair in pairs]
        if mask_premise:
            unknown = self.tokenizer.unk_token or self.tokenizer.pad_token
            premises = [unknown * len(premise.split()) for premise in premises]
        columns = self.tokenizer(
            premises, [pair.hypothesis for pair in pairs], truncation=True, max_length=self.length
        )
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def logits(self, batch: Sequence[Encoded]) -> torch.Tensor:
        logits: torch.Tensor = self.model(
            **self.tokenizer.pad(list(batch), return_tensors="pt").to(device())
        ).logits
        return logits

    def freeze_embeddings(self) -> None:
        getattr(self.model.base_model, "embeddings", self.model.get_input_embeddings()).requires_grad_(False)

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)


def _require_vocabulary(name: str, tokenizer: Any, model: Any) -> None:
    """Without tokenizer files, transformers makes a tokenizer that knows its special tokens only."""
    if not tokenizer.get_vocab().keys() - {*tokenizer.all_special_tokens, "▁"}:
        raise MonogenError(f"{name} has no tokenizer files: save its tokenizer there with save_pretrained")
    if tokenizer.vocab_size > (known := model.get_input_embeddings().num_embeddings):
        raise MonogenError(
            f"the tokenizer of {name} has {tokenizer.vocab_size:,} tokens and the model {known:,}: "
            "save the model's own tokenizer there"
        )


def _require_weights(name: str, model: Any, loading: dict[str, Any], *, to_train: bool) -> None:
    """transformers draws at random whatever weights a checkpoint lacks. Training may do that to the head."""
    mismatched = (key if isinstance(key, str) else key[0] for key in loading["mismatched_keys"])
    random = sorted({*loading["missing_keys"], *mismatched})
    body = [key for key in random if key.startswith(f"{model.base_model_prefix}.") and ".pooler." not in key]
    if body:
        raise MonogenError(
            f"{name} lacks {len(body)} of its weights, such as {body[0]}: save or copy it again"
        )
    if random and not to_train:
        raise MonogenError(f"{name} has no trained head ({random[0]} would be random): train it first")


def _skip_unread_tokens(model: Any) -> None:
    """These heads read the first token only, so the last layer need not finish the others."""
    if (
        model.config.model_type in ("bert", "roberta", "xlm-roberta")
        and not model.config.chunk_size_feed_forward
    ):
        after_attention = model.base_model.encoder.layer[-1].attention.output
        after_attention.register_forward_pre_hook(lambda _, inputs: tuple(states[:, :1] for states in inputs))


def _positions(model: Any) -> int | None:
    """The most tokens that it can place. RoBERTa's kind count positions from after the padding's index."""
    table = getattr(getattr(model.base_model, "embeddings", None), "position_embeddings", None)
    unused = 0 if (padding := getattr(table, "padding_idx", None)) is None else padding + 1
    most = getattr(model.config, "max_position_embeddings", None) or 0
    return most - unused if most > 0 else None


def _labels(name: str, config: Any, new_labels: Sequence[str], outputs: Sequence[str]) -> Sequence[str]:
    named = [
        standard_label(label) or "" for label in outputs or [v for _, v in sorted(config.id2label.items())]
    ]
    if ENTAILMENT in named and set(named) <= set(NLI_LABELS) and len(set(named)) == config.num_labels > 1:
        return named
    if new_labels and not outputs:
        return new_labels
    raise MonogenError(
        f"{name} has {config.num_labels} outputs, and {', '.join(named)} are not their NLI labels: "
        "train it first, or name them in order, as in --model-labels entailment,neutral,contradiction"
    )
