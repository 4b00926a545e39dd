# Determiners by strength. The words of one entry are equivalent.
#   count        the numbers of things that make it true, as "low high", where * is no limit
#   entails      transitive
#   given        what it entails given that there are such things, and so of that same noun only
#   negates      exactly one of the two holds
determiners:
  every:
    words: every, each, all, all the, all of the, each of the, every one of the, each one of the, every single
    given: most
    negates: not every
  most:
    words: most, most of the, the majority of, the majority of the, a majority of, more than half of the
    entails: some
  both:
    words: both, both the, both of the
    given: every, the, several
  the:
    words: the
    given: some
  many:
    words: many, a lot of, lots of, plenty of, much, numerous, a great deal of
    entails: several
    negates: few
  several:
    words: several, a few, at least a few, a number of
    entails: some
  a group of:
    words: a group of, a bunch of
    entails: several
  a crowd of:
    words: a crowd of
    entails: a group of
  the group of:
    words: the group of, the bunch of
    given: a group of
  a little:
    words: a bit of, a little bit of
    entails: some
  some:
    words: some, a, an, any
    count: 1 *
  some of the:
    words: some of the, any of the
    entails: some
  no:
    words: no, not a single, not one
    count: 0 0
    entails: none of the
  none of the:
    words: none of the
    given: few, not every
    negates: some of the
  neither:
    words: neither, neither of the
    given: no
  either:
    words: either, either of the
    entails: some of the
  few:
    words: few, not many, not a lot of
  not every:
    words: not every, not all, not all the, not all of the

# Each is a determiner of its own that gives "the".
pointing: this, that, these, those, my, your, his, her, its, our, their
# Each is one of its own that entails "some".
portions: >-
  a couple of, a pair of, a piece of, pieces of, a slice of, slices of, a bowl of, a cup of, a glass of, a bottle of,
  a plate of, a pile of, a pack of, a herd of, a flock of

# A pronoun is a determiner with a noun of its own. The first of each list is the one that an edit writes.
pronouns:
  person:
    every: everyone, everybody
    some: someone, somebody, anyone, anybody
    no: nobody, no one
  thing:
    every: everything
    some: something, anything
    no: nothing
  place:
    every: everywhere
    some: somewhere, anywhere
    no: nowhere
