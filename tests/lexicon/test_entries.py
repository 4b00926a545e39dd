import re
from importlib.resources import files
from typing import get_args

import pytest

from monogen.lexicon.entries import UNLISTED, WordClass, entry, lemmas
from monogen.system.yaml_files import shipped_yaml

FEATURES = shipped_yaml("lexicon/entries/features.yaml")
every_table = pytest.mark.parametrize("word_class", get_args(WordClass))


def rows(word_class):
    text = files("monogen.resources").joinpath(f"lexicon/entries/{word_class}.tsv").read_text("utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def is_feature(feature, word_class):
    name, equals, value = feature.partition("=")
    if not equals:
        return name in FEATURES["flags"][word_class]
    prepositions = lemmas("prepositions")
    if name == "needs":
        return all(need in FEATURES["needs"] or need in prepositions for need in value.split(","))
    effect, slash, signs = value.partition("/")
    return (
        (name in FEATURES["slots"] or name in prepositions)
        and effect in FEATURES["effects"]
        and (not slash or (len(signs) == 2 and set(signs) <= set(FEATURES["signs"])))
    )


def faults(line, word_class):
    if not re.fullmatch(r"\S+( \S+)*(\t(\S+( \S+)*)?)?", line):
        return ["spacing"]
    lemma, _, text = line.partition("\t")
    features = text.split()
    found = [feature for feature in features if not is_feature(feature, word_class)]
    if lemma != lemma.lower():
        found.append("capital letter")
    if len({feature.partition("=")[0] for feature in features}) < len(features):
        found.append("repeated feature")
    return found


@every_table
def test_every_line_is_well_formed(word_class):
    assert rows(word_class)
    assert {line: found for line in rows(word_class) if (found := faults(line, word_class))} == {}


@every_table
def test_lemmas_are_sorted_and_unique(word_class):
    listed = [line.partition("\t")[0] for line in rows(word_class)]
    assert listed == sorted(set(listed))


@pytest.mark.parametrize(
    "line",
    [
        "buy object=up  drops",
        "Buy\tobject=up",
        "buy\tobject=upward",
        "buy\tsubject=up",
        "buy\tobject=up object=down",
        "buy\tgradable",
        "buy\tneeds=money",
        "manage\tinfinitive=up/+",
        "manage\tinfinitive=up/+x",
    ],
)
def test_a_malformed_line_is_caught(line):
    assert faults(line, "verbs")


def test_an_unlisted_word_allows_nothing():
    unlisted = entry("blorf", "verbs")
    assert unlisted is UNLISTED
    assert "drops" not in unlisted
    assert unlisted.effect_through("in") == "unknown"


@pytest.mark.parametrize(
    ("effect", "verbs"),
    [
        ("up", "buy, eat, have, cause, carry out, pick up"),
        ("unknown", "bypass, save, cut, freeze, deem"),  # each has a sense of avoiding, reducing or judging
        ("unknown", "become"),  # "became a rich man" does not give "became a man"
        ("down", "rule out"),
        ("anti", "lack, ban"),
        (
            "unknown",
            "reduce, increase, ignore, miss, replace, exceed, define, compare, prefer, limit, give up",
        ),
    ],
)
def test_what_a_verb_passes_to_its_object(effect, verbs):
    for verb in verbs.split(", "):
        assert verb in lemmas("verbs")
        assert entry(verb, "verbs").effects.get("object", "unknown") == effect, verb


@pytest.mark.parametrize(
    ("verb", "preposition", "effect"),
    [
        ("sleep", "on", "up"),
        ("protect", "in", "up"),
        ("protect", "from", "unknown"),
        ("vote", "against", "unknown"),
        ("depend", "on", "unknown"),
        ("differ", "from", "unknown"),
        ("refrain", "from", "down"),
        ("rely", "on", "up"),
        ("arrest", "in", "up"),
        ("arrest", "for", "unknown"),  # "for drunk driving" does not give "for driving"
        ("pray", "for", "unknown"),
    ],
)
def test_a_preposition_wins_over_pp(verb, preposition, effect):
    assert entry(verb, "verbs").effect_through(preposition) == effect


@pytest.mark.parametrize(
    ("verb", "slot", "effect", "signs"),
    [
        ("manage", "infinitive", "up", "+-"),
        ("force", "infinitive", "up", "+o"),
        ("fail", "infinitive", "down", "-+"),
        ("refuse", "infinitive", "down", "-o"),
        ("hesitate", "infinitive", "unknown", "o+"),
        ("try", "infinitive", "up", None),
        ("know", "clause", "up", "++"),
        ("regret", "clause", "unknown", "++"),
        ("say", "clause", "up", None),
        ("avoid", "gerund", "down", "-+"),
    ],
)
def test_implications(verb, slot, effect, signs):
    found = entry(verb, "verbs")
    assert (found.effects[slot], found.implications.get(slot)) == (effect, signs)


@pytest.mark.parametrize(
    ("verb", "need"),
    [
        ("put", "place"),
        ("lean", "place"),
        ("tuck", "place"),
        ("base", "on"),
        ("associate", "with"),
        ("bear", "in"),
    ],
)
def test_phrases_that_a_verb_needs(verb, need):
    assert need in entry(verb, "verbs").needs


@pytest.mark.parametrize(
    ("word_class", "flag", "word", "other"),
    [
        ("verbs", "drops", "sing", "rise"),
        ("verbs", "alone", "arrive", "depend"),
        ("verbs", "kind", "die out", "die"),
        ("verbs", "kind", "collapse", "arrive"),
        ("verbs", "generic", "study", "examine"),
        ("verbs", "quantity", "weigh", "buy"),
        ("verbs", "quantity", "occupy", "own"),
        ("verbs", "choice", "empower", "force"),
        ("verbs", "choice", "want", "eat"),
        ("verbs", "collective", "meet", "sleep"),
        ("adjectives", "privative", "fake", "red"),
        ("adjectives", "collective", "engaged", "happy"),
        ("adjectives", "kind", "absent", "red"),
        ("adjectives", "quantity", "stronger", "strong"),
        ("adverbs", "manner", "loudly", "allegedly"),
        ("prepositions", "drops", "during", "according to"),
        ("nouns", "quantity", "majority", "owner"),
    ],
)
def test_a_flag_tells_two_words_apart(word_class, flag, word, other):
    assert flag in entry(word, word_class)
    assert other in lemmas(word_class)
    assert flag not in entry(other, word_class)


@pytest.mark.parametrize("adverb", ["fortunately", "sadly", "surprisingly", "foolishly", "accidentally"])
def test_an_adverb_that_judges_the_event_passes_no_mark(adverb):
    assert adverb in lemmas("adverbs")
    assert "scope" not in entry(adverb, "adverbs").effects
