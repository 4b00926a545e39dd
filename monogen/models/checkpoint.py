"""The state of a training run, in one safetensors file that is replaced whole."""

from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from monogen.system.errors import InputError, MonogenError
from monogen.system.files import atomic_path


def save(path: Path, key: str, step: int, optimizer: torch.optim.Optimizer) -> None:
    tensors = {}
    for number, weight in enumerate(optimizer.param_groups[0]["params"]):
        for name, tensor in {"weight": weight, **optimizer.state[weight]}.items():
            tensors[f"{number}.{name}"] = tensor.detach().cpu().clone()
    with atomic_path(path) as draft:
        try:
            save_file(tensors, draft, {"key": key, "step": str(step)})
        except SafetensorError as error:
            raise MonogenError(f"cannot write {path}: {error}") from error


def restore(path: Path, key: str, optimizer: torch.optim.Optimizer) -> int:
    """Put the weights and the optimiser back as they were, and return the number of steps done."""
    weights = optimizer.param_groups[0]["params"]
    state: dict[int, dict[str, Any]] = {}
    try:
        with safe_open(path, "pt") as file, torch.no_grad():
            saved = file.metadata() or {}
            if saved.get("key") != key:
                raise InputError(
                    "is from a run with other data or settings: add --overwrite, or change -o", str(path)
                )
            for entry in file.keys():  # noqa: SIM118 (not a dict)
                number, _, name = entry.partition(".")
                if name == "weight":
                    weights[int(number)].copy_(file.get_tensor(entry))
                else:
                    state.setdefault(int(number), {})[name] = file.get_tensor(entry)
    except SafetensorError as error:
        raise InputError("is damaged: add --overwrite to start again", str(path)) from error
    optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
    return int(saved["step"])
