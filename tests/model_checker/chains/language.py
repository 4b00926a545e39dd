"""A small English with one reading a sentence: its words, and a way to draw its sentences as text."""

# ruff: noqa: SIM905

# Each word with the one just above it.
NOUNS = {
    "animal": None, "dog": "animal", "cat": "animal", "horse": "animal", "poodle": "dog", "pony": "horse",
    "worker": None, "farmer": "worker", "doctor": "worker", "surgeon": "doctor", "pilot": "worker",
    "child": None, "girl": "child", "boy": "child", "artist": None, "painter": "artist", "poet": "artist",
    "musician": None, "singer": "musician", "traveler": None, "tourist": "traveler", "soldier": None,
    "king": None,
}  # fmt: skip
INTRANSITIVE = {
    "move": None, "jump": "move", "dance": "move", "waltz": "dance", "laugh": None, "chuckle": "laugh",
    "sneeze": None, "cough": None, "yawn": None, "whistle": None, "shout": None, "smile": None,
}  # fmt: skip
TRANSITIVE = {
    "touch": None, "kick": "touch", "kiss": "touch", "follow": None, "chase": "follow", "greet": None,
    "visit": None, "attack": None, "thank": None, "invite": None,
}  # fmt: skip
ABOVE = NOUNS | INTRANSITIVE | TRANSITIVE
ADJECTIVES = "hungry sleepy sick tired thirsty wet dirty nervous".split()
ADVERBS = "loudly quickly gently".split()
STATES = "asleep awake alive dead drunk sober".split()
OPPOSITES = {"awake": "asleep", "dead": "alive", "sober": "drunk", "quietly": "loudly", "slowly": "quickly"}
NAMES = "Tom Mary Alice John".split()
NUMERALS = "one two three four five six seven ten".split()
BOUNDS = ["at least", "more than", "at most", "fewer than"]
SINGULAR = ["a", "a", "every", "no"]
PLURAL = [
    "some",
    "all",
    "no",
    "few",
    "most",
    "exactly two",
    "not all",
    *(f"{bound} three" for bound in BOUNDS),
]


def plural(noun):
    return {"child": "children", "pony": "ponies"}.get(noun, f"{noun}s")


def past(verb):
    return verb.removesuffix("e") + "ed"


def _top(word):
    above = ABOVE.get(word) or OPPOSITES.get(word)
    return _top(above) if above else word


class Draw:
    """No two words are related. A modifier or conjunct belongs to the nearest word that can take it."""

    def __init__(self, rng):
        self.rng, self.used = rng, set()

    def chance(self, probability):
        return self.rng.random() < probability

    def fresh(self, words):
        chosen = self.rng.choice([word for word in words if _top(word) not in self.used] or [""])
        self.used.add(_top(chosen))
        return chosen

    def sentence(self):
        text = f"if {self.clause(0)} , {self.clause(0)}" if self.chance(0.08) else self.clause(1)
        if "" in self.used:  # the words ran out
            return Draw(self.rng).sentence()
        return f"{text[0].upper()}{text[1:]} ."

    def clause(self, depth):
        if self.chance(0.55):
            return f"{self.fresh(NAMES)} {self.verb_phrase(depth, 'was')}"
        subject, is_plural = self.noun_phrase(depth, is_subject=True)
        # "Every dog didn't bark" has two readings.
        return f"{subject} {self.verb_phrase(0, 'were' if is_plural else 'was', may_deny=False)}"

    def noun_phrase(self, depth, *, is_subject=False, is_denied=False):
        choices = [each for each in SINGULAR * 2 + PLURAL if is_subject or each not in ("not all", "most")]
        determiner = self.rng.choice(["a", "a", "any"] if is_denied else choices)
        is_plural = determiner in PLURAL and (determiner != "no" or self.chance(0.5))
        words = [self.fresh(ADJECTIVES) for chance in (0.65, 0.15) if self.chance(chance)]
        words.append((plural if is_plural else str)(self.fresh(NOUNS)))
        if depth and self.chance(0.5):
            words += ["that", self.verb_phrase(depth - 1, "were" if is_plural else "was")]
        determiner = "an" if determiner == "a" and words[0].startswith(tuple("aeiou")) else determiner
        return " ".join([determiner, *words]), is_plural

    def verb_phrase(self, depth, be, *, may_deny=True):
        if self.chance(0.06):
            return f"{be} {self.fresh(STATES)}"
        if be == "was" and depth and self.chance(0.06):
            return f"was {past(self.fresh(TRANSITIVE))} by {self.noun_phrase(0)[0]}"
        is_denied = may_deny and self.chance(0.2)
        parts = [self.predicate(depth, is_denied)]
        if self.chance(0.3):
            parts[:0] = [self.predicate(0, is_denied), "or" if is_denied or self.chance(0.5) else "and"]
        return " ".join(["did n't"] * is_denied + parts)

    def predicate(self, depth, is_denied):
        form = str if is_denied else past
        if self.chance(0.35):
            return " ".join([form(self.fresh(INTRANSITIVE)), *[self.fresh(ADVERBS)] * self.chance(0.6)])
        words = [form(self.fresh(TRANSITIVE))]
        if self.chance(0.15):
            words += [self.noun_phrase(0, is_denied=is_denied)[0], "or"]
        return " ".join([*words, self.noun_phrase(depth, is_denied=is_denied)[0]])
