# Pronouns, determiners and other small classes of words. Each is one comma-separated text.

personal pronouns: >-
  i, you, he, she, we, they, me, him, her, us, someone, somebody, everyone, everybody, anyone, anybody, nobody,
  no one, no-one, who, myself, yourself, himself, herself, ourselves, themselves, yourselves, each other
pronouns for things: it, this, that, something, anything, everything, nothing
gendered pronouns: he, him, his, himself, she, her, hers, herself
plurals: we, us, they, them, these, those, people, clothes, pants, trousers, jeans, shorts, glasses, sunglasses, scissors, police, cattle, pajamas, goods, groceries

singular determiners: a, an, one, each, every, another, either, neither
plural determiners: >-
  these, those, many, several, few, a few, both, two, three, four, five, six, seven, eight, nine, ten, fewer
mass determiners: much, little, a little, less
definite determiners: the, this, that, these, those, both, my, your, his, her, its, our, their, 's
indefinite determiners: a, an, some, any, no, several, many
demonstratives: this, that, these, those
possessives: my, your, his, her, its, our, their, 's
articles: a, an, the
indefinite articles: a, an

forms of be: be, am, is, are, was, were, been, being, 's, 're, 'm, ai
finite auxiliaries: >-
  am, is, are, was, were, has, have, had, do, does, did, will, would, shall, should, can, cannot, could, may,
  might, must
linking verbs: look, seem, feel, sound, become, smell, taste
light verbs: take, make, have, give, do, get, pay, keep
forms of not: not, n't
plain coordinators: and, or
subordinators: that, who, which, whose, whom, where, when, as, if, to, being
prepositions: in, on, at, by, with, for, from, into, under, over
intensifiers: very, extremely, terribly, highly, deeply, seriously, incredibly, severely
languages: english, french, german, spanish, japanese, chinese, italian, russian, portuguese, dutch, korean, esperanto, latin
nouns of kind: kind, sort, type, species, breed, variety, brand, form
# Without a determiner these name an occasion or an institution: "at school", "after lunch".
bare nouns: school, college, church, bed, prison, court, class, town, breakfast, lunch, dinner, supper, work, war
# Left out of gloss overlap.
function words: >-
  a, an, the, of, to, in, on, at, by, for, with, from, as, or, and, but, not, no, is, are, was, were, be, been,
  being, am, has, have, had, do, does, did, it, its, he, she, they, we, you, i, his, her, their, our, your, my,
  him, them, us, me, this, that, these, those, which, who, what, when, where, how, some, any, one, something,
  someone, somebody, especially, usually, often, used, e, g, etc, s, t, n, will, would, can, could, very, so, if,
  than, there, tom, mary, don, didn, doesn, isn, ll, m, re, ve, d
# A usage example that starts with one of these may be a whole sentence.
sentence openers: >-
  i, you, he, she, it, we, they, there, the, a, an, this, that, these, those, my, your, his, her, its, our, their,
  some, many, most, all, every, each, no, few, several, both, everyone, everybody, nobody, someone, somebody,
  nothing, everything, something, two, three, if, when, after

# "a" or "an" goes by sound. The longest beginning that is listed decides.
beginnings with a: >-
  eu, ewe, once, one-, oneness, oneself, ouija, ubi, uga, uk, unan, uni, ura, ure, uri, uro, uru, usa, use, usu,
  uta, ute, uti, uto, uv
letters with an: A, E, F, H, I, L, M, N, O, R, S, X
beginnings with an: heir, honest, honor, honour, hour, unid, unim, unin, uniss, x-, yt
