"""The grammar's words. A determiner has its truth conditions here, and no polarity."""

# ruff: noqa: SIM905

from collections.abc import Callable
from typing import NamedTuple

from tests.model_checker import logic

NOUNS = """dog cat farmer doctor student teacher singer pilot lawyer horse girl boy baker sailor
    tourist soldier painter dancer rabbit goat driver nurse poet king waiter monkey tiger
    clerk guard writer""".split()
ADJECTIVES = "hungry sleepy young brown sick tired thirsty happy wet dirty nervous blond".split()
ADVERBS = "loudly quickly quietly slowly gently proudly".split()
PREPOSITIONS = "near behind beside under".split()
# Not after a verb: "left with no money" says that he left.
NOUN_PREPOSITIONS = [*PREPOSITIONS, "with"]
NAMES = "Tom Mary Alice John Susan".split()
INTRANSITIVE = "bark laugh dance smile shout sneeze cough giggle yawn arrive complain whistle".split()
TRANSITIVE = """chase kick follow visit push call touch greet attack invite kiss punch tickle lift thank
    scratch""".split()
DITRANSITIVE = "hand offer".split()
# Whether the verb says that its complement happened.
CONTROL = {"refuse": False, "fail": False, "manage": True}


class Determiner(NamedTuple):
    text: str
    holds: Callable
    plural: bool = True
    # What the grammar needs in order to stay clear of sentences on which speakers disagree.
    negative: bool = False
    universal: bool = False
    positive_only: bool = False
    needs_negative: bool = False
    vague_noun: bool = False


def _numerals(name, number):
    return [
        Determiner(name, logic.at_least(number)),
        Determiner(f"at least {name}", logic.at_least(number)),
        Determiner(f"more than {name}", logic.at_least(number + 1)),
        Determiner(f"at most {name}", logic.between(0, number), negative=True),
        Determiner(f"fewer than {name}", logic.between(0, number - 1), negative=True),
    ]


MONOTONE = [
    *2 * [
        Determiner("a", logic.some, plural=False),
        Determiner("no", logic.no, plural=False, negative=True),
        Determiner("every", logic.every, plural=False, universal=True),
    ],
    Determiner("some", logic.some, positive_only=True),
    Determiner("some", logic.some, plural=False, positive_only=True),
    Determiner("several", logic.at_least(3), positive_only=True),
    Determiner("a few", logic.at_least(2), positive_only=True),
    Determiner("any", logic.some, needs_negative=True),
    Determiner("any", logic.some, plural=False, needs_negative=True),
    Determiner("each", logic.every, plural=False, universal=True),
    Determiner("all", logic.every, universal=True),
    Determiner("all the", logic.every, universal=True),
    Determiner("all of the", logic.every, universal=True),
    Determiner("no", logic.no, negative=True),
    Determiner("none of the", logic.no, negative=True),
    Determiner("not every", logic.not_every, plural=False, negative=True, universal=True),
    Determiner("not all", logic.not_every, negative=True, universal=True),
    Determiner("few", logic.between(0, 1), negative=True, vague_noun=True),
    Determiner("neither", logic.no, plural=False, negative=True, vague_noun=True),
    Determiner("many", logic.at_least(3), vague_noun=True),
    Determiner("both", logic.every, universal=True, vague_noun=True),
    Determiner("the", logic.individual(0), plural=False, vague_noun=True),
    *_numerals("two", 2),
    *_numerals("three", 3),
]  # fmt: skip
NONMONOTONE = [
    Determiner("most", logic.most),
    Determiner("most", logic.most),
    Determiner("exactly two", logic.between(2, 2)),
    Determiner("exactly three", logic.between(3, 3)),
    Determiner("all but two", logic.all_but(2), universal=True),
    Determiner("between two and three", logic.between(2, 3)),
]
PRONOUNS = [
    *(Determiner(text, logic.no, False, negative=True) for text in ("nobody", "nothing")),
    *(
        Determiner(text, logic.every, False, universal=True)
        for text in ("everyone", "everybody", "everything")
    ),
    *(Determiner(text, logic.some, False, positive_only=True) for text in ("someone", "something")),
    *(Determiner(text, logic.some, False, needs_negative=True) for text in ("anyone", "anything")),
]
BARE_PLURAL = Determiner("", logic.some)
AFTER_THERE = [
    determiner
    for determiner in [*MONOTONE, *NONMONOTONE, BARE_PLURAL]
    if not (determiner.universal or determiner.vague_noun or determiner.needs_negative)
    and determiner.text not in ("most", "none of the")
]


def inflected(verb, form):
    """The verb's spelling and part of speech in a CCG verb form."""
    stem = verb.removesuffix("e")
    return {"b": (verb, "VB"), "ng": (stem + "ing", "VBG"), "pss": (stem + "ed", "VBN")}.get(
        form, (stem + "ed", "VBD")
    )
