"""Sense accuracy on a PMB CoNLL file with its senses hidden: python benchmarks/senses.py test.conll"""

import sys
from collections import Counter

from msgspec.structs import replace

from monogen.ccg import Sentence
from monogen.lexicon import SentenceWords
from monogen.lexicon.wordnet import load_wordnet
from monogen.readers import read


def main(path: str) -> None:
    wordnet = load_wordnet()
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for sentence in read(path):
        assert isinstance(sentence, Sentence)
        words = SentenceWords(
            replace(sentence, tokens=tuple(replace(t, sense=None) for t in sentence.tokens))
        )
        for index, token in enumerate(sentence.tokens):
            gold = wordnet.canonical(token.sense or "")
            is_noun = token.semtag in ("CON", "ROL") and ".n." in (token.sense or "")
            if gold is None or not (is_noun or ".v." in gold):
                continue
            choice = words.sense(index)
            is_right = choice is not None and wordnet.canonical(choice.sense) == gold
            first = wordnet.canonical(f"{(token.sense or '').rpartition('.')[0]}.01")
            scores = {
                "first sense": first == gold,
                "all": is_right,
                "nouns" if is_noun else "verbs": is_right,
            }
            if words.replacements(index):
                scores["replaceable"] = is_right
            total.update(list(scores))
            right.update(name for name, score in scores.items() if score)
    for name, words_scored in sorted(total.items()):
        print(f"{name:12} {right[name] / words_scored:6.1%} of {words_scored}")


if __name__ == "__main__":
    main(sys.argv[1])
