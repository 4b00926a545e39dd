"""The vetted nouns of nouns.tsv, and their groups."""

from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

from monogen.lexicon.tables import items, rows
from monogen.lexicon.wordnet import load_wordnet
from monogen.system.yaml_files import shipped_yaml


@dataclass(eq=False)
class NounGroup:
    name: str
    names: frozenset[str]  # its own, and those of the groups that it belongs to
    adjectives: tuple[str, ...]
    coordinates: str  # any, attested or no
    members: list["Noun"] = field(default_factory=list)


@dataclass(eq=False)
class Noun:
    text: str
    senses: tuple[str, ...]
    group: NounGroup
    countability: str  # count, mass, both or plural
    notes: tuple[str, ...] = ()
    parents: list["Noun"] = field(default_factory=list)
    children: list["Noun"] = field(default_factory=list)

    @cached_property
    def lemma(self) -> str:
        return self.text.lower()

    @cached_property
    def classes(self) -> tuple["Noun", ...]:
        """All above it in the table."""
        return tuple(dict.fromkeys(above for parent in self.parents for above in (parent, *parent.classes)))

    @cached_property
    def kinds(self) -> tuple["Noun", ...]:
        return tuple(dict.fromkeys(below for child in self.children for below in (child, *child.kinds)))

    def overlaps(self, other: "Noun") -> bool:
        """Whether one is the other, or a kind of it, here or in WordNet."""
        return _overlap(self, other)


@lru_cache(1 << 16)
def _overlap(one: Noun, other: Noun) -> bool:
    is_a = load_wordnet().is_a
    return (
        one in other.classes
        or other in one.classes
        or any(is_a(mine, theirs) or is_a(theirs, mine) for mine in one.senses for theirs in other.senses)
    )


class Nouns:
    def __init__(self) -> None:
        self.groups: dict[str, NounGroup] = {}
        for name, entry in shipped_yaml("lexicon/usage/noun_groups.yaml").items():
            parents = [self.groups[parent] for parent in items(entry.get("is", ""))]
            adjectives = sum((parent.adjectives for parent in parents), items(entry.get("adjective", "")))
            names = frozenset({name}).union(*(parent.names for parent in parents))
            self.groups[name] = NounGroup(name, names, adjectives, entry.get("coordinates", "any"))

        self.by_lemma: dict[str, list[Noun]] = {}
        self.by_sense: dict[str, Noun] = {}
        links = []
        for text, numbers, group_name, countability, *rest in rows("usage/nouns.tsv"):
            classes, notes, *_ = (*map(items, rest), (), ())
            senses = tuple(f"{text.lower().replace(' ', '_')}.n.{number:0>2}" for number in items(numbers))
            noun = Noun(text, senses, self.groups[group_name], countability, notes)
            noun.group.members.append(noun)
            self.by_lemma.setdefault(text.lower(), []).append(noun)
            self.by_sense[senses[0]] = noun
            links += [(noun, sense) for sense in classes]
        for noun, sense in links:
            noun.parents.append(self.by_sense[sense])
            self.by_sense[sense].children.append(noun)


@cache
def load_nouns() -> Nouns:
    return Nouns()
