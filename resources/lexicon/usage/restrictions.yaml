# Which words may be put into a sentence, and where. Each list is one comma-separated text.

# --- Nouns
# Slots in which any concrete noun reads well.
open contexts: >-
  object see, object have, object buy, object sell, object own, object bring, object choose, object consume, object use, object like, object love, object hate, object want, object need, object find,
  object mention, object notice, object describe, object remember, object photograph, object draw, object prefer,
  after about, after for, after like, after of, after with, after near, after without, after from, after by,
  after to,
  with talk about, with think about, with look for, with look at, with dream about, before in, before on
not owned singly: parent, relative, sibling, animal, building, mammal, educator, worker, expert, leader
not owned in the plural: mother, father, stepfather, stepmother
# Of noun_groups.yaml. Formal text is about real people, so it gets no kinds of these.
groups of wrongdoing: criminal, crime
prepositions after nouns: with, without, in, for, from, about

# --- Adjectives
# Restrictive by their entries, but they judge, or lean on the context, or make a pair that is not clearly neutral.
adjectives never added: >-
  little, great, nice, right, wrong, real, true, poor, dear, fine, proper, whole, full, special, cool, awful, stupid,
  collected, obtained, studied, given, crazy, lovely, damn, silly, sweet, dead, naughty, lazy, live, moving, open, close, present, bloody, mad, common
adjectives that identify: >-
  new, old, young, tall, big, small, large, long, short, wooden, empty, broken, dirty, clean, wet, heavy, expensive,
  cheap, famous, local, sick, elderly, injured, wounded, narrow, cold, hot, fresh, antique, modern, foreign, warm
# These suit a noun that they are often seen with, whatever the text is about.
adjectives of any field: >-
  new, major, minor, large, small, big, young, local, serious, significant, important, detailed, brief, written,
  formal, substantial, severe, independent, unexpected, practical, simple, complex, useful, successful, strong, recent
adjectives of ancestry: black, white, brown, dark, native, indigenous, tribal, minority, immigrant
# What one may hope to become, or remain.
verbs of becoming: be, become, remain, stay
achievements: good, famous, successful, popular, wise, powerful
# Features of features.yaml. An adjective with one of these does not simply narrow its noun.
features that do not narrow: privative, quantity, idle, collective, kind, choice

# --- Intensifiers
adjectives seldom intensified: new, reasonable, innocent, guilty, delicious, free, real, sure, right, wrong, true, possible
before an intensifier: not, n't, always, often, usually, still, never, sometimes
# "Quite a small farm" and "old enough" take no "very".
degree before an article: quite, such, what, rather
not after an intensified adjective: enough, to, and, or

# --- Verbs
verbs of many senses: do, go, treat, behave, act, feel, look, mean, put, take, get, fare, live, think, come, see, tell, say, catch, send, give, have, keep, lie, return, breathe, dress, sell, try, be, make, word, handle, move
# "You're killing me."
figurative in the progressive: kill, die, murder, starve
# Words of added phrases that suit only some tenses: the present; the simple past; the past or future.
words of habit: meals, days, regularly, weekends, sundays
words of one time: monday, saturday, sunday, october, june, midnight, war, christmas, party, storm, interview, speech, final
words of report: accidentally, deliberately, accident, purpose, suddenly, warmly, suspiciously, nervously, happily, openly, fire
words of time: immediately, after, before, during, until, morning, evening, night, noon, dawn, six, nine, spring, summer, winter
words of company: alone, both, together, with, everyone, everybody, myself, yourself, himself, herself, themselves, ourselves
