"""What the parser knows of relations, tags and words: resources/parsing/dependencies.yaml."""

from functools import cache

from monogen.system.yaml_files import shipped_yaml


class Knowledge:
    def __init__(self) -> None:
        table = shipped_yaml("parsing/dependencies.yaml")
        self.relations, self.tags, self.words = (
            {name: frozenset[str](members) for name, members in table[section].items()}
            for section in ("relations", "tags", "words")
        )
        self.verb_features: dict[str, str] = table["verb_features"]
        self.expletives: dict[str, str] = table["expletives"]
        self.common_semtags = frozenset(table["common_semtags"])
        self.brackets: dict[str, str] = table["brackets"]
        self.closer_of = self.brackets | {mark: mark for mark in table["quotation_marks"]}
        self.clausal = self.relations["subjects"] | self.relations["auxiliaries"]
        self.arguments = self.relations["subjects"] | self.relations["complements"]
        self.describing = self.tags["adjectives"] | self.tags["verbs"]


knowledge = cache(Knowledge)
