# Which parts of which clauses only narrow what is said. Such a part may be deleted, added, or edited inside. Any other
# may set the terms on which the clause holds, and is left alone. A clause is of one mood, and may have traits as well:
# a part must be listed for each. The example of each is refused, and is its test.
#
# The parts:
#   degree      very, severely                  manner     loudly, on time
#   date        on Monday, in 2019, recently    time       at night, after dinner
#   frequency   often, on Sundays               party      by a nurse, to the bank, about cats
#   place       in a garage, outside            region     in Texas, in the Senate, in mice
#   company     with a garden, with Ann         setting    any phrase before the subject
#   other       after three failed payments, because it rained, with care
#   some        a noun phrase with "a", "some" or a number
#   kind        a noun phrase with no determiner

moods:
  event:  # the past, the perfect, the progressive, and what a condition or a relative clause speaks of
    narrowing: &all degree manner date time frequency party place region company setting other some kind
  state:  # the present state of someone or something in particular
    narrowing: *all
  habit:  # what someone in particular does
    narrowing: degree manner date time frequency party place region company some kind
    example: Tom sings [when he is happy].
  plan:  # what someone in particular will do, or tries to
    narrowing: degree manner date time frequency party place region company some kind
    example: Tom will sell the car [after a third breakdown].
  promise:  # any other future
    narrowing: degree manner date time party
    example: The police will tow an [abandoned] car.
  rule:  # any other present
    narrowing: degree manner party
    example: Every dog barks [in a garden].
  obligation:  # or a wish
    narrowing: degree manner party
    example: You must wear a helmet [on a bicycle].
  ability:  # or a possibility
    narrowing: degree manner some kind
    example: Ann can lift a car [with a crane].
  permission:
    narrowing: degree
    example: You may bring a [small] dog.

# Denied, these set no terms: "may not sing" gives "may not sing in a garden".
lifted by a negative: habit plan promise rule obligation permission
# These do not say that their subject has any cases.
without cases: promise rule obligation permission

traits:
  outcome:  # a result or a total, which may hold of one part alone
    narrowing: degree manner date some
    example: The motion passed [in the chamber].
  range:  # a claim about all or most, which may hold in one place or period alone
    narrowing: degree manner time frequency party place company some kind
    example: Every nurse received a bonus [in 2015].
  ranking:  # a first, a last or a superlative
    narrowing: degree manner party some kind
    example: Ann bought her first car [in Rome].
  debut:  # the first time that it happened
    narrowing: ""
    example: Tom first saw a [red] car in Rome.
  rate:
    narrowing: degree kind
    example: Ann smoked two [thin] cigars per day.

# The words that show a mood, a trait or a part. ~ joins the words of one item.
words:
  promise: will wo 'll would 'd going gonna
  obligation: must shall sha should ought have need
  ability: can ca cannot could might may
  permitting: allow permit let entitle authorize authorise license allowed permitted entitled free welcome eligible
  # In the present or future, these may stand for anyone, or for the parties to a contract.
  nobody in particular: you we one it this that these those
  range: every each all everyone everybody everything all~the any anyone anybody anything most always
  ranking: first last only
  debut: first last originally initially first~time
  rate: per apiece on~average for~every for~each in~every a~day a~week a~month a~year an~hour a~minute a~head a~night
  manner: on~time with~ease with~difficulty with~confidence with~skill well
  party: by about
  meals: breakfast lunch dinner supper
