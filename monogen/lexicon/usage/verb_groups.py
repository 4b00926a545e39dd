"""The vetted verb links of verbs.tsv, and the uses of verbs in verb_groups.yaml."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from monogen.lexicon.tables import items, rows
from monogen.system.yaml_files import shipped_yaml

# What follows a verb: "-", "object" or a preposition, and the groups of the noun that stands there.
Complement = tuple[str, frozenset[str]]


@dataclass(frozen=True)
class Takes:
    """The complements that a verb may have in one use."""

    alternatives: tuple[Complement, ...]

    @classmethod
    def parse(cls, text: str) -> "Takes":
        return cls(tuple((slot, frozenset(groups)) for slot, *groups in map(str.split, text.split(";"))))

    def allows(self, complement: Complement) -> bool:
        return any(
            slot == complement[0] and (not groups or not groups.isdisjoint(complement[1]))
            for slot, groups in self.alternatives
        )


@dataclass(frozen=True)
class VerbLink:
    kind: str  # what the other verb is to this one: hypernym or hyponym
    sense: str
    other: str
    takes: Takes


@dataclass(frozen=True, eq=False)
class VerbGroup:
    verbs: tuple[str, ...]
    takes: Takes
    subjects: frozenset[str]
    additions: dict[str, tuple[str, ...]]


def lemma_of(sense: str) -> str:
    return sense.rsplit(".", 2)[0].replace("_", " ")


@cache
def load_verb_links() -> dict[str, list[VerbLink]]:
    """By the lemma to be replaced."""
    links = defaultdict(list)
    for specific, general, pattern, *notes in rows("usage/verbs.tsv"):
        takes = Takes.parse(pattern)
        links[lemma_of(specific)].append(VerbLink("hypernym", specific, general, takes))
        if "source" not in notes:
            links[lemma_of(general)].append(VerbLink("hyponym", general, specific, takes))
    return dict(links)


@cache
def load_verb_groups() -> dict[str, list[VerbGroup]]:
    """By lemma, in the file's order."""
    groups = defaultdict(list)
    for entry in shipped_yaml("lexicon/usage/verb_groups.yaml"):
        group = VerbGroup(
            verbs=items(entry["verbs"]),
            takes=Takes.parse(entry["takes"]),
            subjects=frozenset(entry.get("subjects", "anyone").split()),
            additions={
                kind: items(entry.get(kind, "")) for kind in ("adverb", "verb_pp", "verb_phrase", "sequel")
            },
        )
        for verb in group.verbs:
            groups[verb].append(group)
    return dict(groups)
