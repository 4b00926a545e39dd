"""The size of the lexicon's vetted tables, and how much of them the corpus attests."""

from collections import Counter

from monogen.lexicon.collocations import count
from monogen.lexicon.fit import group_count
from monogen.lexicon.nouns import load_nouns
from monogen.lexicon.tables import rows
from monogen.lexicon.verbs import load_verb_groups


def main() -> None:
    nouns = load_nouns().by_sense.values()
    noun_groups = {noun.group for noun in nouns}
    verb_groups = {group for groups in load_verb_groups().values() for group in groups}
    print(f"{len(nouns)} nouns, {sum('source' not in noun.notes for noun in nouns)} of which may be put in")
    print(f"{sum(len(noun.parents) for noun in nouns)} noun links, {len(noun_groups)} noun groups")
    print(
        f"{len({(row[0], row[1]) for row in rows('verbs.tsv')})} verb links, {len(verb_groups)} uses of verbs"
    )
    listed: Counter[str] = Counter()
    attested: Counter[str] = Counter()
    for group in noun_groups:
        for kind in ("noun_pp", "relative"):
            listed[kind] += len(group.additions[kind])
            attested[kind] += sum(bool(group_count(group, f"phrase {p}")) for p in group.additions[kind])
    for use in verb_groups:
        for kind in ("adverb", "verb_pp"):
            listed[kind] += len(use.additions[kind])
            attested[kind] += sum(
                any(count("v", v, f"phrase {p}") for v in use.verbs) for p in use.additions[kind]
            )
    for kind, total in listed.items():
        print(f"{kind}: {attested[kind]} of {total} attested")


if __name__ == "__main__":
    main()
