# Spellings that count as the same words.
spellings: {
  n't: not, cannot: can not, ca: can, wo: will, sha: shall, "'ll": will, "'m": am, "'re": are, "'ve": have, an: a,
}

# Forms that differ only in agreement with their subject, or in what they may follow.
variants:
  - am, is, are, 's
  - was, were
  - has, have, 's
  - do, does
  - would, 'd
  - had, 'd
  - who, that, which, whom

# Plurals that WordNet does not know as such.
plurals: {people: person}

# Words that need a negative and add nothing to what is said.
emphatic: ever, at all, whatsoever

# Before an adjective or adverb, these narrow it to a higher degree.
intensifying: very, extremely, incredibly, highly, terribly, awfully, remarkably, exceptionally, deeply

# A phrase that starts with one of these narrows what it modifies.
narrowing: >-
  about, above, across, after, against, along, alongside, among, around, at, atop, before, behind, below,
  beneath, beside, between, beyond, by, down, during, every, for, from, in, inside, into, last, near, next, of,
  off, on, onto, out, outside, over, past, since, that, this, through, throughout, to, toward, towards,
  under, underneath, up, upon, via, where, which, while, who, whom, whose, with, within, without

# After an adjective, a phrase that starts with one of these may complete it: "good at chess".
completing: at, for, of, to, with, about

# A clause that starts with one of these limits a claim, which makes it weaker.
weakening: if, unless

# With one of these in the sentence, "or" may offer a choice, and so say more than either of its members.
permitting: may, might, can, could, allowed, permitted

# Phrases that seem to narrow, and take back what the sentence says.
hedging: >-
  in theory, in principle, in part, in my opinion, in a way, in a sense, in a dream, on paper, on average,
  at first, at best, at most, at least, for example, for instance, by far, by no means, in case

# With one of these in the sentence, "and" between noun phrases may name a group that acts as one.
collective: >-
  together, each other, one another, between, alike, same, similar, different, differ, meet, met, married,
  marry, divorced, gather, gathered, agree, agreed, friends, couple, pair, twins, brothers, sisters, cousins,
  neighbors, neighbours, classmates, share, shared, mix, mixed, combine, combined, collided, kissed, argued

# Directly under one of these, "not A and B" is often heard as "neither A nor B".
distributing: not, cannot, never, without

# What a longer coordination is, compared with one of its members.
conjunctions: {and: more_specific, but: more_specific, or: more_general}
