# How the names in a user's taxonomy behave as English nouns, where the lexicon does not list them.

# The head of a name stands before the first of these: "carcinomas of the lung".
after the head: of with without in on for from to by at due associated related arising

# By ending.
countability:
  mass: emia aemia uria itis osis iasis pathy plasia algia penia ism ics ology ware ness ing ity graphy metry scopy
    mab nib cillin mycin statin azole olol pril sartan
  both: oma therapy

# A rare word with a capital is taken for a name, unless it ends so.
adjective endings: ic al ar ive ous ed ing less

# Plurals that texts use beside the regular one, by the singular's ending.
learned plurals: {sis: ses, us: i, um: a, a: ae, oma: omata, ex: ices, ix: ices, on: a}

# These name something else than several of their singular.
plural only: arms glasses goods greens shorts spectacles spirits tights trunks works
