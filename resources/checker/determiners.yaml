# Determiners by strength. Those of one entry are equivalent; `entails` is transitive.
#   count: the numbers of things that make it true, as "low high", where * is no limit
#   presupposes: it says that its noun is not empty, so it entails others on that same noun only
#   definite: in an upward place its noun phrase keeps its referent when the noun is generalised
determiners:
  every:
    words: every, each, all, all the, all of the, each of the, every one of the, each one of the, every single
    entails: most
    presupposes: true
  most:
    words: most, most of the, the majority of, the majority of the
    entails: some
    presupposes: true
  both:
    words: both, both the, both of the
    entails: every, the
    presupposes: true
  the:
    words: the
    entails: some
    presupposes: true
    definite: true
  many:
    words: many, a lot of, lots of, plenty of, much, numerous, a great deal of
    entails: several
  several:
    words: several, a few, a number of, a couple of
    entails: some
  a little:
    words: a bit of, a little bit of
    entails: some
  some:
    words: some, a, an, any
    count: 1 *
  no:
    words: no, none of the, not a single
    count: 0 0
    entails: few, not every
    presupposes: true
  neither:
    words: neither, neither of the
    entails: no
    presupposes: true
  few:
    words: few, not many
  not every:
    words: not every, not all, not all the, not all of the

# Each is a determiner of its own that entails "the".
pointing: this, that, these, those, my, your, his, her, its, our, their
possessive: "'s, '"

# Where no negative licenses it, it means "every".
free_choice: any, anyone, anybody, anything

# A pronoun is a determiner with a noun of its own.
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

numbers: {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
}
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
