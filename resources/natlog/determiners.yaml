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

# The counts that a numeral allows after these words, with n for the numeral.
numerals:
  "": n *
  at least: n *
  no less than: n *
  no fewer than: n *
  not less than: n *
  more than: n+1 *
  over: n+1 *
  at most: 0 n
  no more than: 0 n
  not more than: 0 n
  fewer than: 0 n-1
  less than: 0 n-1
  exactly: n n
  precisely: n n
  only: n n
  just: n n
  a maximum of: 0 n
  a minimum of: n *

numbers: {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
}
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
