"""The peer for generation: a plain loop over NLTK's WordNet and Lesk. Prints pairs for a file of derivations.

Each noun and verb marked up or down gets one hypernym and one hyponym. The marks are monogen's.
"""

import json
import sys

from lemminflect import getInflection
from nltk.corpus import wordnet
from nltk.wsd import lesk

from monogen.polarity import Polarity, polarize
from monogen.readers import read

NOUNS = {"CON", "ROL"}
VERBS = {"EPS", "ENS", "EFS", "EXS", "EXG", "EXT"}
VERB_FORMS = {"ng": "VBG", "pt": "VBN", "pss": "VBN", "b": "VB"}


def form_of(token, lemma: str) -> str:
    word = token.text.lower()
    if token.semtag in NOUNS:
        return "NN" if word == lemma else "NNS"
    finite = "VBD" if token.semtag == "EPS" else "VBP" if word == lemma else "VBZ"
    return VERB_FORMS.get(token.category.feature, finite)


def substitutions(token, words: list[str]):
    """The new words for a token, each with whether it is the more general."""
    pos = wordnet.NOUN if token.semtag in NOUNS else wordnet.VERB
    lemma = wordnet.morphy(token.text.lower().replace(" ", "_"), pos)
    if sense := lemma and lesk(words, lemma, pos):
        for is_general, related in ((True, sense.hypernyms()), (False, sense.hyponyms())):
            if related:
                new = min(related).lemma_names()[0].replace("_", " ")
                yield next(iter(getInflection(new, form_of(token, lemma))), new), is_general


def main(path: str) -> None:
    for sentence in read(path):
        words = [token.text.lower() for token in sentence.tokens]
        for token, mark in zip(sentence.tokens, polarize(sentence).marks, strict=True):
            if token.semtag in NOUNS | VERBS and mark.polarity in (Polarity.UP, Polarity.DOWN):
                for word, is_general in substitutions(token, words):
                    pair = [sentence.text, sentence.text[: token.start] + word + sentence.text[token.end :]]
                    first, second = pair if is_general == (mark.polarity is Polarity.UP) else pair[::-1]
                    print(json.dumps({"premise": first, "hypothesis": second, "label": "entailment"}))
                    print(json.dumps({"premise": second, "hypothesis": first, "label": "neutral"}))


if __name__ == "__main__":
    main(sys.argv[1])
