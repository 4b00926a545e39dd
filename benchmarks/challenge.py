"""Whether the challenge set can be solved by counting, and how often it repeats a clause of its frames.

python -m benchmarks.challenge
"""

from collections import Counter, defaultdict

import monogen
from monogen.audit.words import negation_words, words
from monogen.pairs import Pair
from monogen.rewrite.fillers import choices
from monogen.rewrite.knowledge import listed

CLAUSE_LISTS = ("result", "denied result", "did", "did not", "must do")


def counting_rule(pairs: list[Pair], negatives: frozenset[str]) -> float:
    """The best accuracy of a rule that sees if the negatives are odd in number, and which side is longer."""
    labels: dict[tuple[int, bool, bool], Counter[str]] = defaultdict(Counter)
    for pair in pairs:
        premise, hypothesis = words(pair.premise), words(pair.hypothesis)
        is_odd = sum(word in negatives for word in premise) % 2
        labels[is_odd, len(premise) > len(hypothesis), len(premise) < len(hypothesis)][pair.label] += 1
    return sum(max(counts.values()) for counts in labels.values()) / len(pairs)


def main() -> None:
    pairs = list(monogen.generate([], recipe="challenge", workers=None))
    print(f"{len(pairs):,} pairs")
    print(f"counting negatives: {counting_rule(pairs, negation_words()):.1%}")
    print(f"with denying words too: {counting_rule(pairs, negation_words() | listed('denying words')):.1%}")
    clauses = [clause for name in CLAUSE_LISTS for clause in choices(name)]
    [(clause, count)] = Counter(c for pair in pairs for c in clauses if c in pair.premise).most_common(1)
    print(f"commonest clause: {clause!r}, in {count / len(pairs):.1%}")


if __name__ == "__main__":
    main()
