"""Checks the features that a user gives a word against features.yaml."""

from collections.abc import Collection
from difflib import get_close_matches
from functools import cache
from typing import Any

from monogen.lexicon.entries.features import lemmas
from monogen.system.yaml_files import shipped_yaml


def slot_spelling(slot: str) -> str:
    """Spaces part one feature from the next, so "out of" is written out_of."""
    return slot.replace(" ", "_")


def fault_in(feature: str, own_prepositions: Collection[str]) -> str | None:
    """What is wrong with ``slot=effect`` or ``slot=effect/signs``. An example could test no other feature."""
    known = _notation()
    slot, equals, value = feature.partition("=")
    effect, slash, signs = value.partition("/")
    if slot == "needs" or any(slot in flags for flags in known["flags"].values()):
        return f'only a built-in entry may say "{slot}"; yours may give slots, as in object=up'
    if not (slot and equals and value):
        return f'"{feature}" is not slot=effect; write it with no space, as in object=up or out_of=up'
    name = slot.replace("_", " ")
    if not (name in known["slots"] or name in lemmas("prepositions") or name in own_prepositions):
        choices = f"{', '.join(known['slots'])} or a preposition"
        return f'there is no slot "{slot}"; {_advice(slot, known["slots"], choices)}'
    if effect not in known["effects"]:
        choices = ", ".join(known["effects"])
        return f'there is no effect "{effect}"; {_advice(effect, known["effects"], choices)}'
    if slash and not (len(signs) == 2 and set(signs) <= set(known["signs"])):
        return f'"{feature}" needs two of the signs {" ".join(known["signs"])} after its slash'
    return None


def _advice(wrong: str, names: Collection[str], choices: str) -> str:
    close = get_close_matches(wrong, names, n=1, cutoff=0.5)
    return f'did you mean "{close[0]}"?' if close else f"use one of {choices}"


@cache
def _notation() -> dict[str, Any]:
    return dict(shipped_yaml("lexicon/entries/features.yaml"))
