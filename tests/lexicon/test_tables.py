"""What must hold of every row of the vetted tables."""

import re

from wordfreq import zipf_frequency

from monogen.lexicon.entries.offence import is_offensive
from monogen.lexicon.tables import items, rows
from monogen.lexicon.usage.collocations import anywhere
from monogen.lexicon.usage.noun_groups import load_nouns
from monogen.lexicon.usage.verb_groups import lemma_of, load_verb_groups, load_verb_links
from monogen.lexicon.wordnet import lexnames, load_wordnet
from monogen.system.yaml_files import shipped_yaml


def verb_groups():
    return {group for groups in load_verb_groups().values() for group in groups}


def everything_put_in():
    nouns = load_nouns()
    yield from (noun.text for noun in nouns.by_sense.values() if "source" not in noun.notes)
    yield from (lemma_of(link.other) for links in load_verb_links().values() for link in links)
    for table in ("usage/noun_adjectives.tsv", "usage/verb_modifiers.tsv"):
        yield from (text for _, cell in rows(table) for text in items(cell))
    yield from (adjective for group in nouns.groups.values() for adjective in group.adjectives)
    for group in verb_groups():
        yield from (phrase for phrases in group.additions.values() for phrase in phrases)
    yield from (
        word for _, _, *cells in rows("usage/adjective_pairs.tsv") for cell in cells for word in items(cell)
    )


def test_each_noun_lies_below_its_classes_in_wordnet():
    wordnet = load_wordnet()
    nouns = load_nouns().by_sense.values()
    assert len(nouns) > 1000
    for noun in nouns:
        assert all(map(wordnet.canonical, noun.senses)), noun.text
        for parent in noun.parents:
            assert any(wordnet.canonical(s) in wordnet.ancestors(noun.senses[0]) for s in parent.senses), (
                noun.text
            )


def test_each_verb_lies_below_its_class_in_wordnet():
    wordnet = load_wordnet()
    for specific, general, *_ in rows("usage/verbs.tsv"):
        assert wordnet.canonical(general) in wordnet.ancestors(specific), specific


def test_words_put_in_are_common_and_inoffensive():
    words = {word for text in everything_put_in() for word in re.findall(r"\w+", text)}
    assert sorted(word for word in words if zipf_frequency(word, "en") < 3) == []
    assert sorted(filter(is_offensive, words)) == []


def test_additions_hold_no_operator_or_dangling_pronoun():
    banned = set("no not never every all any few most only it his her them yesterday today now".split())  # noqa: SIM905
    assert [text for text in everything_put_in() if banned.intersection(text.split())] == []


def test_every_group_that_is_named_exists():
    known = {*load_nouns().groups, "anyone", "anything", "it", "name"}
    patterns = [group.takes for group in verb_groups()]
    patterns += [link.takes for links in load_verb_links().values() for link in links]
    named = {name for takes in patterns for _, names in takes.alternatives for name in names}
    named.update(name for group in verb_groups() for name in group.subjects)
    named.update(name for names, *_ in rows("usage/adjective_pairs.tsv") for name in names.split())
    assert {name for name in named if not name.startswith("=")} <= known


def test_a_nouns_own_adjectives_are_attested_with_it():
    pairs = [
        (noun, adjective) for noun, cell in rows("usage/noun_adjectives.tsv") for adjective in items(cell)
    ]
    assert [pair for pair in pairs if not anywhere(pair[0], "adjective")[pair[1]]] == []


def test_each_named_set_holds_only_classes_of_wordnet():
    known = {name for _, name, _ in rows("wordnet/lexnames")}
    for name in shipped_yaml("lexicon/wordnet/classes.yaml"):
        assert frozenset() < lexnames(name) <= known, name


def test_concrete_things_can_be_touched():
    def is_concrete(noun):
        return load_wordnet().synset(f"{noun}.n.01").lexname in lexnames("concrete things")

    assert all(map(is_concrete, ["teacher", "dog", "oak", "bread", "hammer", "hill", "elbow"]))
    assert not any(map(is_concrete, ["idea", "illness", "week"]))
