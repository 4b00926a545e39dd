"""Recipes: which sentences, edits and pairs a dataset takes, and how it is split."""

import os
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml

from monogen.pairs import CONTRADICTION, LABELS, PHENOMENA
from monogen.rewrite import EDIT_KINDS, TwinKind
from monogen.system.errors import InputError
from monogen.system.files import StrPath
from monogen.system.yaml_files import load_yaml, shipped_yaml

FORMAT = 2
MAX_DEPTH = 4
MAX_CHAIN = 8
MAX_CONTEXT = 3
_LOPSIDED = 0.1
_ALLOWANCE = 0.17
_RETIRED_CAPS = ("untwinned", "partial", "negated", "unshared")  # of format 1
_SWITCHES = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False, "none": False}
_OPTIONS = ("seed", "exclude", "workers", "verify")

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Positive = Annotated[int, msgspec.Meta(ge=1)]
PairCap = Annotated[int, msgspec.Meta(ge=2)]  # an edit gives a pair and its swap


class SentenceRules(msgspec.Struct, frozen=True):
    min_tokens: Annotated[int, msgspec.Meta(ge=0)]
    max_tokens: Positive | None
    semtags: tuple[str, ...]
    tagged_words: dict[str, tuple[str, ...]]


class Caps(msgspec.Struct, frozen=True):
    source: PairCap
    substitution: PairCap | None
    nonmonotone: Share
    contradicting: Share


class Shares(msgspec.Struct, frozen=True):
    depth: dict[Annotated[int, msgspec.Meta(ge=0, le=MAX_DEPTH)] | Literal["other"], Share]
    steps: dict[Annotated[int, msgspec.Meta(ge=1, le=MAX_CHAIN)], Share]
    operators: dict[str, Share]

    @property
    def depths(self) -> dict[int, float]:
        """Those that are named."""
        return {depth: share for depth, share in self.depth.items() if isinstance(depth, int)}

    def __bool__(self) -> bool:
        return bool(self.depth or self.steps or self.operators)


class Splits(msgspec.Struct, frozen=True):
    validation: Share
    test: Share
    test_per_phenomenon: Positive | None


class Holdout(msgspec.Struct, frozen=True):
    depth: Positive | None
    operators: tuple[str, ...]
    words: tuple[str, ...]

    def __bool__(self) -> bool:
        return bool(self.depth or self.operators or self.words)


class Recipe(msgspec.Struct, frozen=True):
    """resources/dataset/recipes/default.yaml explains each field and gives its default."""

    format: int
    description: str
    sentences: SentenceRules
    edits: tuple[str, ...]
    twins: tuple[str, ...]
    contradictions: bool
    equivalents: bool
    chains: Annotated[int, msgspec.Meta(ge=1, le=MAX_CHAIN)]
    claims: Share
    context: Annotated[int, msgspec.Meta(ge=1, le=MAX_CONTEXT)]
    score: Share
    balance: bool | Literal["negatives"]
    quotas: Shares
    size: Positive | None
    fill: Annotated[int, msgspec.Meta(ge=0)]
    mix: dict[str, Share]
    caps: Caps
    splits: Splits
    holdout: Holdout

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(label for label in LABELS if self.contradictions or label != CONTRADICTION)

    @property
    def label_shares(self) -> dict[str, float]:
        third = min(self.caps.contradicting, 1 / 3) * self.contradictions
        return {label: third if label == CONTRADICTION else (1 - third) / 2 for label in self.labels}

    @property
    def has_swaps(self) -> bool:
        """Whether each edit gives a pair and its swap."""
        return not (self.contradictions or self.equivalents or self.chains > 1 or self.quotas)

    @property
    def is_balanced(self) -> bool:
        """No cue can be balanced where the recipe asks for far more upward than downward pairs, or fewer."""
        by_depth = sum(share * (-1) ** depth for depth, share in self.quotas.depths.items())
        by_depth = max(abs(by_depth) - self.quotas.depth.get("other", 0), 0)
        by_mix = self.mix.get("upward", 0) - self.mix.get("downward", 0)
        return self.balance is True and max(by_depth, abs(by_mix)) <= _LOPSIDED

    def least_score(self, depth: int) -> float:
        """Each flip reads a little worse, so a recipe that asks for flips allows for them."""
        return max(self.score - _ALLOWANCE * depth * bool(self.quotas.depth), 0)

    def to_yaml(self) -> str:
        """The recipe in full, so that it gives the same dataset whatever the defaults become."""
        plain = msgspec.json.decode(msgspec.json.encode(self))
        return yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100)


RecipeLike = Recipe | Mapping[str, Any] | StrPath


def load_recipe(recipe: RecipeLike = "default") -> Recipe:
    """A built-in recipe by name, a YAML file, or a mapping with a file's keys."""
    if isinstance(recipe, Recipe):
        return recipe
    place = "recipe" if isinstance(recipe, Mapping) else os.fspath(recipe)
    try:
        given = recipe if isinstance(recipe, Mapping) else _read(place)
        return _checked(_completed(given))
    except (ValueError, msgspec.ValidationError) as error:
        raise InputError(str(error).replace("`$.", "`"), place) from None


def recipe_names() -> list[str]:
    return sorted(
        file.name.removesuffix(".yaml")
        for file in files("monogen.resources").joinpath("dataset/recipes").iterdir()
    )


def require_known(given: Iterable[str], known: Iterable[str], what: str) -> None:
    """Raises ValueError for a name that is not known, with the one that was probably meant."""
    known = list(known)
    for name in given:
        if name not in known:
            close = get_close_matches(name, known, n=1)
            advice = f'did you mean "{close[0]}"?' if close else f"choose from {', '.join(known)}"
            raise ValueError(f'unknown {what} "{name}"; {advice}')


def _read(name: str) -> Mapping[str, Any]:
    if name.lower() in recipe_names():
        return _built_in(name.lower())
    if not Path(name).suffix and not Path(name).exists():
        require_known([name], recipe_names(), "recipe")
    return _mapping(load_yaml(name))


@cache
def _built_in(name: str) -> Mapping[str, Any]:
    return _mapping(shipped_yaml(f"dataset/recipes/{name}.yaml"))


def _mapping(content: object) -> Mapping[str, Any]:
    if not isinstance(content, dict):
        raise ValueError('a recipe is a list of "key: value" lines, such as "size: 1000"')
    return content


def _completed(given: Mapping[str, Any]) -> dict[str, Any]:
    """The given keys over those of the recipe that they extend."""
    settings = _migrated(_tidy(given))
    base = str(settings.pop("extends", None) or "default").lower()
    require_known([base], recipe_names(), "recipe to extend")
    whole = _tidy(_built_in("default"))
    sections = [key for key, value in whole.items() if isinstance(value, dict) and value]
    whole |= {section: _tidy(whole[section]) for section in sections}
    for layer in (_tidy(_built_in(base)) | {"description": ""}, settings):
        for key, value in layer.items():
            if homes := [section for section in sections if key in whole[section] and key not in whole]:
                places = " or ".join(f'"{home}:"' for home in reversed(homes))
                raise ValueError(f'"{key}" belongs under {places}, indented')
            if key in _OPTIONS:
                raise ValueError(f'"{key}" is not part of a recipe; give it as --{key}')
            require_known([key], [*whole, "extends"], "key")
            if key in sections and isinstance(value, Mapping):
                require_known(inner := _tidy(value), whole[key], f"{key} key")
                whole[key] |= inner
            elif key not in sections:
                whole[key] = value
            elif value is not None:
                raise ValueError(f'"{key}" takes keys of its own: {", ".join(whole[key])}')
    return whole


def _migrated(settings: dict[str, Any]) -> dict[str, Any]:
    """In format 1, caps steered the balance, a recipe with no twins had none, and nothing was filled."""
    implied: dict[str, object] = {"fill": 0} if str(settings.get("format")) == "1" else {}
    if str(version := settings.pop("format", 1)) not in ("1", str(FORMAT)):
        raise ValueError(f"recipe format {version} is not {FORMAT}, which this monogen reads; upgrade it")
    if str(version) == str(FORMAT):
        return settings
    if "twins" in settings:
        implied["balance"] = bool(settings["twins"])
    if "quotas" in settings and str(settings.get("extends")).lower() == "training":
        implied["chains"] = 4  # its quotas may ask for as many steps as it had then
    if settings.keys() & {"edits", "mix"}:  # it names all that it wants
        implied["claims"] = 0
    if isinstance(caps := settings.get("caps"), Mapping):
        caps = _tidy(caps)
        if str(caps.get("untwinned")) in ("1", "1.0"):
            implied["balance"] = False
        settings["caps"] = {key: value for key, value in caps.items() if key not in _RETIRED_CAPS}
    return implied | settings


def _tidy(mapping: Mapping[str, Any]) -> dict[str, Any]:
    named = {_name(key): value for key, value in mapping.items()}
    return {key: value if key == "description" else _plain(key, value) for key, value in named.items()}


def _plain(key: str, value: object) -> object:
    """Nothing and numbers, as people type them."""
    if not isinstance(value, str):
        return value
    if value.lower() in ("", "~", "null", "none"):
        return None
    if re.fullmatch(r"[1-9]\d{0,2}([,_ ]\d{3})+", value):
        return re.sub(r"\D", "", value)
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", value):
        raise ValueError(f'"{key}: {value}" could be read two ways; write it without separators')
    if percentage := re.fullmatch(r"(\d+\.?\d*) ?%", value):
        return float(percentage[1]) / 100
    return value


def _name(text: object) -> str:
    return str(text).strip().lower().replace("-", "_").replace(" ", "_")


def _checked(settings: dict[str, Any]) -> Recipe:
    for key, kinds in (("edits", EDIT_KINDS), ("twins", TwinKind)):
        names = [_name(name) for name in _listed(settings[key], key)]
        settings[key] = [kind.value for kind in kinds] if names == ["all"] else names
        require_known(settings[key], kinds, key.removesuffix("s"))
    for section, key in (("sentences", "semtags"), ("holdout", "operators"), ("holdout", "words")):
        settings[section][key] = _listed(settings[section][key], key)
    if isinstance(mix := settings["mix"] or {}, Mapping):
        settings["mix"] = _tidy(mix)
        require_known(settings["mix"], PHENOMENA, "phenomenon")
    for key in ("contradictions", "equivalents", "balance"):
        settings[key] = _SWITCHES.get(_name(settings[key]), _name(settings[key]))
    for key, off in (("claims", 0), ("chains", 1), ("fill", 0)):
        if _SWITCHES.get(_name(settings[key])) is False:
            settings[key] = off
    for key, shares in settings["quotas"].items():
        if isinstance(shares := shares or {}, Mapping):
            named = {str(name).strip().lower(): _plain(name, share) for name, share in shares.items()}
            settings["quotas"][key] = {
                int(name) if name.isdecimal() and key == "depth" else name: share
                for name, share in named.items()
            }

    recipe = msgspec.convert(settings, Recipe, strict=False)
    _check_quotas(recipe)
    if not recipe.edits:
        raise ValueError('"edits" is empty; list some, or write "all"')
    if recipe.mix and abs(sum(recipe.mix.values()) - 1) > 0.011:
        raise ValueError(f'the shares under "mix" add up to {sum(recipe.mix.values()):g}; make that 1')
    if recipe.splits.validation + recipe.splits.test > 1:
        raise ValueError('the shares under "splits" add up to more than 1')
    if recipe.twins and recipe.caps.source < 4:
        raise ValueError(
            'an edit and its twin make 4 pairs; raise "source" under "caps", or write "twins: []"'
        )
    return recipe


def _check_quotas(recipe: Recipe) -> None:
    for key, shares in msgspec.structs.asdict(recipe.quotas).items():
        total = sum(shares.values())
        if shares and (total > 1.011 or (total < 0.989 and key != "operators")):
            advice = "1 or less" if key == "operators" else "1"
            raise ValueError(f'the quotas for "{key}" add up to {total:g}; make that {advice}')
    longest = max((steps for steps, share in recipe.quotas.steps.items() if share), default=1)
    if longest > recipe.chains + (recipe.contradictions or recipe.equivalents):
        raise ValueError(f'the quotas ask for {longest} steps; write "chains: {longest}" too')


def _listed(value: object, key: str) -> list[str]:
    """A list as people write it: in brackets, with dashes, or just with commas."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    if value is None:
        return []
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        return list(value)
    raise ValueError(f'"{key}" must be a list of names, such as [one, another]')
