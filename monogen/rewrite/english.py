"""The word lists in resources/rewrite/words.yaml, which says what each is for."""

from importlib.resources import files
from typing import Any

import msgspec
import yaml

Words = frozenset[str]


class Auxiliary(msgspec.Struct, frozen=True):
    lemma: str
    tag: str
    full: str  # as it is written alone
    before_not: str | None = None  # as it is written before "n't"


class English(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    auxiliaries: dict[str, Auxiliary]
    forms_of_be: dict[str, dict[str, str]]
    any_forms: dict[str, str]
    referring_back: dict[str, Words]
    names: dict[str, Words]
    thing_adjectives: dict[str, Words]
    numbers: dict[str, int]

    openers: Words
    comparisons: Words
    pro_forms: Words
    pronouns: Words
    anaphors: Words
    gendered: Words
    personal_subjects: Words
    plural_subjects: Words
    quantified_subjects: Words
    quantified_things: Words
    name_tags: Words

    negators: Words
    negatives: Words
    negative_polarity: Words
    negative_idioms: Words
    positive_polarity: Words
    unembeddable: Words
    singling_out: Words
    quantifying: Words
    free_choice: Words
    clause_links: Words
    frequencies: Words
    time_words: Words
    collective: Words
    disputed_operators: Words
    plain_flips: Words

    determiners: Words
    definites: Words
    existentials: Words
    bounds: Words
    intensifiers: Words
    colours: Words
    pronoun_phrases: Words
    pronoun_relatives: Words

    degree_adverbs: Words
    gradable_adjectives: Words
    linking_verbs: Words

    concrete_classes: Words
    animate_classes: Words
    ownable_classes: Words
    unedited_classes: Words
    place_classes: Words
    empty_nouns: Words
    kind_nouns: Words
    plain_people: Words
    unique_nouns: Words

    deliberate_verbs: Words
    counting_verbs: Words
    exhausting_verbs: Words
    distributive_verbs: Words
    individual_verbs: Words
    visiting_verbs: Words
    exclusive_verbs: Words
    stative_verbs: Words
    episode_verbs: Words
    moving_verbs: Words
    results: Words
    reporting_verbs: Words
    mannerless: Words
    complete_verbs: Words
    placing_verbs: Words
    empty_passives: Words
    shared_object_verbs: Words

    place_prepositions: Words
    event_prepositions: Words
    object_prepositions: Words
    noun_prepositions: Words
    relative_pronouns: Words


def load_resource(name: str) -> Any:
    text = files("monogen.resources").joinpath("rewrite", name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _split(words: str) -> list[str]:
    return [word.replace("~", " ") for word in words.split()]


def _load() -> English:
    entries = load_resource("words.yaml")
    for table in ("referring_back", "names", "thing_adjectives"):
        entries[table] = {key: _split(words) for key, words in entries[table].items()}
    lists = {key: _split(entry) for key, entry in entries.items() if isinstance(entry, str)}
    return msgspec.convert(entries | lists, English)


ENGLISH = _load()
