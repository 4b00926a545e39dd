"""What training and evaluation need of a model, whatever its kind."""

import ctypes
import platform
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

import torch

from monogen.pairs import LabelledPair

Encoded = dict[str, list[int]]


class Classifier(Protocol):
    module: torch.nn.Module
    labels: Sequence[str]
    mixed_precision: bool

    def encode(self, pairs: Sequence[LabelledPair], *, mask_premise: bool = False) -> list[Encoded]: ...

    def logits(self, batch: Sequence[Encoded]) -> torch.Tensor: ...

    def freeze_embeddings(self) -> None: ...

    def save(self, folder: Path) -> None: ...


def length_of(encoded: Encoded) -> int:
    return max(map(len, encoded.values()))


def device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def reuse_memory() -> None:
    """glibc gives each large block back when it is freed, and a fifth of a CPU step goes on page faults."""
    if platform.libc_ver()[0] == "glibc" and device().type == "cpu":
        trim_threshold, mmap_max = -1, -4  # from malloc.h
        ctypes.CDLL(None).mallopt(trim_threshold, (1 << 31) - 1)
        ctypes.CDLL(None).mallopt(mmap_max, 0)


def precision(classifier: Classifier) -> AbstractContextManager[Any]:
    """bfloat16 where the hardware has it. Emulated, it is slower than float32."""
    kind = device().type
    if kind == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = kind == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(kind, torch.bfloat16, enabled=native and classifier.mixed_precision)
