# Closed lists of words. Each is one comma-separated text.

forms of be: be, am, is, are, was, were, been, being, 's, 're, 'm, ai
personal pronouns: >-
  i, you, he, she, we, they, me, him, her, us, someone, somebody, everyone, everybody, anyone, anybody, nobody,
  no one, no-one, who, myself, yourself, himself, herself, ourselves, themselves, yourselves, each other
singular determiners: a, an, one, each, every, another, either, neither
plural determiners: >-
  these, those, many, several, few, a few, both, two, three, four, five, six, seven, eight, nine, ten, fewer
mass determiners: much, little, a little, less
# Left out of gloss overlap.
function words: >-
  a, an, the, of, to, in, on, at, by, for, with, from, as, or, and, but, not, no, is, are, was, were, be, been,
  being, am, has, have, had, do, does, did, it, its, he, she, they, we, you, i, his, her, their, our, your, my,
  him, them, us, me, this, that, these, those, which, who, what, when, where, how, some, any, one, something,
  someone, somebody, especially, usually, often, used, e, g, etc, s, t, n, will, would, can, could, very, so, if,
  than, there, tom, mary, don, didn, doesn, isn, ll, m, re, ve, d

# "a" or "an" goes by sound. The longest beginning that is listed decides.
beginnings with a: >-
  eu, ewe, once, one-, oneness, oneself, ouija, ubi, uga, uk, unan, uni, ura, ure, uri, uro, uru, usa, use, usu,
  uta, ute, uti, uto, uv
letters with an: A, E, F, H, I, L, M, N, O, R, S, X
beginnings with an: heir, honest, honor, honour, hour, unid, unim, unin, uniss, x-, yt

# A usage example that starts with one of these may be a whole sentence.
sentence openers: >-
  i, you, he, she, it, we, they, there, the, a, an, this, that, these, those, my, your, his, her, its, our, their,
  some, many, most, all, every, each, no, few, several, both, everyone, everybody, nobody, someone, somebody,
  nothing, everything, something, two, three, if, when, after
finite auxiliaries: >-
  am, is, are, was, were, has, have, had, do, does, did, will, would, shall, should, can, cannot, could, may,
  might, must
subordinators: that, who, which, whose, whom, where, when, as, if, to, being
prepositions: in, on, at, by, with, for, from, into, under, over
plurals: we, us, they, them, these, those, people, clothes, pants, trousers, jeans, shorts, glasses, sunglasses, scissors, police, cattle, pajamas, goods, groceries
pronouns for things: it, this, that, something, anything, everything, nothing
gendered pronouns: he, him, his, himself, she, her, hers, herself
languages: english, french, german, spanish, japanese, chinese, italian, russian, portuguese, dutch, korean, esperanto, latin
# "You're killing me."
figurative in the progressive: kill, die, murder, starve
nouns of kind: kind, sort, type, species, breed, variety, brand, form
light verbs: take, make, have, give, do, get, pay, keep
# Words of added phrases that suit only some tenses: the present; the simple past; the past or future.
words of habit: meals, days, regularly, weekends, sundays
words of one time: monday, saturday, sunday, october, june, midnight, war, christmas, party, storm, interview, speech, final
words of report: accidentally, deliberately, accident, purpose, suddenly, warmly, suspiciously, nervously, happily, openly, fire
words of company: alone, both, together, with, everyone, everybody, myself, yourself, himself, herself, themselves, ourselves
words of time: immediately, after, before, during, until, morning, evening, night, noon, dawn, six, nine, spring, summer, winter
# What one may hope to become, or remain.
verbs of becoming: be, become, remain, stay
achievements: good, famous, successful, popular, wise, powerful
# Slots in which any concrete noun reads well.
open contexts: >-
  object see, object have, object buy, object sell, object own, object bring, object choose, object consume, object use, object like, object love, object hate, object want, object need, object find,
  object mention, object notice, object describe, object remember, object photograph, object draw, object prefer,
  after about, after for, after like, after of, after with, after near, after without, after from, after by,
  after to,
  with talk about, with think about, with look for, with look at, with dream about, before in, before on
verbs of many senses: do, go, treat, behave, act, feel, look, mean, put, take, get, fare, live, think, come, see, tell, say, catch, send, give, have, keep, lie, return, breathe, dress, sell, try, be, make, word, handle, move

# The PMB's semantic tags.
tags of nouns: CON, ROL, GRP
tags of events: EXS, ENS, EPS, EFS, EXG, ENG, EPG, EFG, EXT, ENT, EPT, EFT
tags of amounts: QUC, QUV, APX, DIS, AND, NOT, MOR, LES, TOP, BOT, NIL
tags of attributes: IST, SST, PRI, DEG, COL, MOR, LES, TOP, BOT, GPO

possessives: my, your, his, her, its, our, their, 's
not owned singly: parent, relative, sibling, animal, building, mammal, educator, worker, expert, leader
not owned in the plural: mother, father, stepfather, stepmother
intensifiers: very, extremely, terribly, highly, deeply, seriously, incredibly, severely
linking verbs: look, seem, feel, sound, become, smell, taste
before an intensifier: not, n't, always, often, usually, still, never, sometimes
# WordNet's classes of the nouns whose kinds can stand in for them in a sentence about something else.
concrete classes: noun.person, noun.animal, noun.food, noun.plant, noun.artifact, noun.state, noun.object
demonstratives: this, that, these, those
definite determiners: the, this, that, these, those, both, my, your, his, her, its, our, their, 's
adjectives of ancestry: black, white, brown, dark, native, indigenous, tribal, minority, immigrant
# Without a determiner these name an occasion or an institution: "at school", "after lunch".
bare nouns: school, college, church, bed, prison, court, class, town, breakfast, lunch, dinner, supper, work, war
prepositions after nouns: with, without, in, for, from, about
# Restrictive by their entries, but they judge, or lean on the context, or make a pair that is not clearly neutral.
adjectives never added: >-
  little, great, nice, right, wrong, real, true, poor, dear, fine, proper, whole, full, special, cool, awful, stupid,
  collected, obtained, studied, given, crazy, lovely, damn, silly, sweet, dead, naughty, lazy, live, moving, open, close, present, bloody, mad, common
adjectives that identify: >-
  new, old, young, tall, big, small, large, long, short, wooden, empty, broken, dirty, clean, wet, heavy, expensive,
  cheap, famous, local, sick, elderly, injured, wounded, narrow, cold, hot, fresh, antique, modern, foreign, warm
# Of noun_groups.yaml. Formal text is about real people, so it gets no kinds of these.
groups of wrongdoing: criminal, crime
indefinite determiners: a, an, some, any, no, several, many
# These suit a noun that they are often seen with, whatever the text is about.
adjectives of any field: >-
  new, major, minor, large, small, big, young, local, serious, significant, important, detailed, brief, written,
  formal, substantial, severe, independent, unexpected, practical, simple, complex, useful, successful, strong, recent
adjectives seldom intensified: new, reasonable, innocent, guilty, delicious, free, real, sure, right, wrong, true, possible
