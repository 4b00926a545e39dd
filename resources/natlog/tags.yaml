# Sets of tags, with spaces between.

# Penn tags.
present tense: VBZ VBP
plural nouns: NNS NNPS
superlatives: JJS RBS
# In a subject's place, one of these opens an inverted sentence: "Below are the rules", "Attached is a map".
fronted predicates: RB IN VBN
# A phrase must follow one of these.
connectives: CC SYM

# Semantic tags of the Parallel Meaning Bank.
# Day of the week, day of the month, month, year, decade, clock time.
dates: DOW DOM MOY YOC DEC CLO
# Country or city, natural place, organisation.
regions: GPE GEO ORG
# Person, the three regions, nationality, artifact, happening, other name, day of the week, month.
capitalised: PER GPE GEO ORG GPO ART HAP NTH DOW MOY
