# Words that count as the same when two sentences are aligned: other spellings, and forms that only agree.
same: {
  n't: not, cannot: can not, ca: can, wo: will, sha: shall, "'ll": will, an: a, "&": and,
  am: is, are: is, "'m": is, "'re": is, were: was, has: have, "'ve": have, does: do, persons: people,
  “: '"', ”: '"', ‘: "'", ’: "'",
}
relative pronouns: who whom which that
# Punctuation that says nothing. A comma says something before a relative pronoun, and after these words.
silent: ". , ; : ! ( ) [ ] — – - -- … ..."
before a comma: no not never
no content: is was not never there ,
# In a guess, the first count for nothing, and a phrase that opens or ends with one of the second weakens a claim.
idle in a guess: a any some
widening: or if
