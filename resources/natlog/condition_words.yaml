# The words that conditions and edits test for, with spaces between; ~ joins the words of one token.
# What is known of a content word is in its lexical entry.

negators: not n't never cannot
modals: may might can ca cannot could must shall sha should will wo 'll would 'd
future modals: will wo 'll
present auxiliaries: do does am is are 's 're 'm

definites: the this that my your his her its our their 's
universals: every each all everyone everybody everything all~the any anyone anybody anything most
# A phrase that holds one of these is more than a plain restriction.
operators: >-
  no not n't never nobody no~one nothing none neither nor every each all everyone everybody everything few most
  only least even so too as enough more less how however than fewer at~most fewer~than less~than no~more~than exactly
exceptives: >-
  except excepting excluding exception exclusive~of other~than apart~from aside~from besides save~for but~not
  but~only barring unless subject~to
reasons: because because~of due~to owing~to thanks~to as~a~result~of for~lack~of despite in~spite~of
comparisons: unlike than rather~than instead instead~of versus vs vs. compared
# The flips under which "and" is not heard as "neither", nor "very" as an understatement.
plain flips: >-
  if whenever every each all everyone everybody everything few at~most fewer~than less~than not~every
  not~everyone not~all not~many unlikely unlikely~…~that
# Readers do not agree on what follows under these.
disputed operators: forget forgets forgot forgotten forgetting

# They stand for an earlier noun or verb phrase, and so change with it.
pro-forms: none one ones so too either neither likewise mine yours hers ours theirs same former latter respectively versa
contrasts: other others another else similar such etc etc. rest remainder
singular anaphors: it its itself
personal anaphors: he him his himself she her hers herself
plural anaphors: they them their theirs themselves both these those

coordinators of alternatives: or
conjoining: and & but
correlatives: both either
# The first of each waits for the second.
partners: either~or neither~nor
collectives: >-
  together each~other one~another each between among amongst apart respectively jointly mutually combined alike
  total altogether both
ends of a range: to until till through into
# After one of these, "or" lists what there is.
listing verbs: include mean contain cover

indefinite pronouns: someone somebody something everyone everybody nobody no~one nothing anyone anybody anything
relative pronouns: who whom which that whose

# In two sentences about one situation, these pick out the same thing.
referring indefinites: a an some another a~little a~lot a~group someone somebody something
negative words: not n't never no none nobody no~one nothing nowhere neither
# With one of these and another quantifier in a clause, their order may decide their scope.
scope takers: >-
  not n't never no none nobody no~one nothing neither every each all everyone everybody everything most few many
  only both exactly at~most fewer less any anyone anybody anything always often
emphatic: ever at~all whatsoever
opening a pair: not~only not~just not~merely
closing a pair: but~also
left of a pair: only just merely also
weakening: if unless
free choice: any anyone anybody anything anywhere
forms of be: am is are was were 's 're 'm
# With one of these in its clause, a negative may deny something other than the whole clause.
beyond a negation: because until till only just even already still yet anymore
privative parts: non ex so would self pseudo quasi semi half near anti like be to make mock all
specific indefinites: some someone somebody something several
# Without an object, these say that there is one.
activities: eat sing read write cook bake paint sketch dance drive ride saw sew knit hunt type study climb whistle
degrees of comparison: most more less least

# What is made of one of these, if it is a vehicle, building or weapon, may be only a model.
flimsy materials: paper cardboard sand snow ice chocolate sugar gingerbread wax clay plastic rubber foam lego tin wooden
# A noun before one of these may name a substitute for it: "almond milk".
imitated foods: milk butter cheese cream yogurt meat bacon chicken coffee sugar
# "Tom and Mary are friends" says how they stand to each other.
reciprocal nouns: >-
  friend enemy neighbour neighbor partner colleague classmate roommate teammate twin brother sister sibling cousin
  relative rival opponent ally lover spouse companion acquaintance stranger equal peer contemporary competitor pal
spans of time: for since until till within
# What they add is understood without them, or only gives an instance.
idle words: >-
  whatsoever
  of~mine of~yours of~ours of~his of~hers of~theirs still again briefly before~yesterday after~tomorrow
  sometimes occasionally subsequently then automatically already now currently presently right~now here like such~as including
copulas: be is was are were 's
# Two who do one of these to something have each done it.
done by each: read see hear watch know understand visit sign notice attend study pass wear remember witness learn answer join enter leave complete receive support reject approve
# WordNet's classes of the verbs that each of several subjects does to a person.
acts of one mind: verb.cognition verb.perception verb.communication
appraisals: well badly poorly lot much hard little
# A verb with an object may lose one of these phrases only if it moves or passes on its object in any case.
goals: to into onto out~of off
moving things: >-
  carry send throw toss push pull drag kick bring move ship mail post pour spill lift lower haul deliver transport
  export transfer sell donate pay write read sing serve add drop roll spray sprinkle upload submit release take fly
# Before the subject, a phrase with one of these sets the scene for the whole claim.
settings: by with for under through
# A phrase with one of these may tell the manner, which some verbs need: "treated him like a child".
prepositions of manner: with like
# The noun after one of these may be a story or a picture, in which things happen without happening.
prepositions of inclusion: in within

articles: a an the
# With one of these, a noun phrase speaks of some and not of a kind.
indefinite determiners: a an some
# With one of these, the singular and the plural say the same: "no dog", "no dogs".
indifferent to number: every no not~every
past auxiliaries: was were had did

# Punctuation.
commas and dashes: ", — – -- -"
ends of a phrase: ". ! ; : )"
signs of arithmetic: "= < > ≤ ≥ ± /"
