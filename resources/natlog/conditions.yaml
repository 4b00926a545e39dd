# When an edit is not to be made. The generator drops an edit on any objection; the checker abstains on those about
# validity. Each condition is tested by the function of its name in monogen/natlog/validity.py or fluency.py.
#
#   edits     the families that it applies to. A condition on deleting a phrase holds of adding it too
#   refuses   an edit that only this condition stops: the [words] are deleted, or [old > new] replaced
#   allows    a like edit that no condition stops

fixed expression:
  about: validity
  edits: &all [substitution, adjective, adverb, phrase, relative, conjunct, disjunct, number]
  reason: the words belong to an idiom or a compound, whose meaning is not theirs
  refuses: Tom ate a [hot] dog.
  allows: Tom ate a [hot] sandwich.
antecedent:
  about: validity
  edits: *all
  reason: a later word stands for this phrase, and would change with it
  refuses: If you want a [red] pen, I'll lend you one.
  allows: If you want a [red] pen, I'll help you.
comparison:
  about: validity
  edits: *all
  reason: the other side of a comparison is understood from these words
  refuses: Tom bought a [red] car instead of a truck.
  allows: Tom bought a [red] car for more than five friends.
unsure attachment:
  about: validity
  edits: *all
  reason: the parser is not sure where the phrase belongs, or where it ends
  refuses: Tom bought a ?[red] car.
  allows: Tom bought a [red] car.
disputed operator:
  about: validity
  edits: *all
  reason: readers do not agree on what follows under this operator
  refuses: Tom forgot to buy a [red] car.
  allows: Tom failed to buy a [red] car.
number under a flip:
  about: validity
  edits: *all
  reason: under a negative or a condition, a bare number may mean exactly that many
  refuses: Tom doesn't own two [black] dogs.
  allows: Tom doesn't own more than two [black] dogs.

not subsective:
  about: validity
  edits: [adjective]
  reason: what it describes is not known to be one of the noun's things
  refuses: Tom bought a [zorbic] gun.
  allows: Tom bought a [small] gun.
likeness:
  about: validity
  edits: [adjective]
  reason: a thing of this material may be only a likeness
  refuses: Tom bought a [wooden] lion.
  allows: Tom bought a [wooden] table.
not restrictive:
  about: validity
  edits: [adverb, phrase, relative]
  reason: it is not known only to narrow what it modifies
  refuses: Tom [probably] bought a car.
  allows: Tom [quickly] bought a car.
holds an operator:
  about: validity
  edits: [adjective, adverb, phrase]
  reason: it holds a quantifier, a negative or a word of degree, and so does more than narrow
  refuses: Tom sang [in most towns].
  allows: Tom sang [in two towns].
frame of the claim:
  about: validity
  edits: [phrase]
  reason: the phrase may set the frame within which the claim holds
  refuses: Tom won a race [in his dreams].
  allows: Tom won a race [in his village].
needed phrase:
  about: validity
  edits: [adverb, phrase, relative]
  reason: the word that it goes with is not known to keep its meaning without it
  refuses: Tom tucked a letter [under a pillow].
  allows: Tom wrote a letter [under a tree].
two attachments:
  about: validity
  edits: [adverb, phrase]
  reason: a reader may take it with another word, where it would have another effect
  refuses: Tom washed every car [in a garage].
  allows: Tom washed a car [in a garage].
permission or ability:
  about: validity
  edits: [adverb, phrase]
  reason: what is allowed, required or possible on a condition need not be so without it
  refuses: You may copy a file [with a password].
  allows: You may not copy a file [with a password].
rule with a condition:
  about: validity
  edits: [adverb, phrase]
  reason: in a general statement it may say when the statement holds
  refuses: Every dog barks [at night].
  allows: Every dog barked [at night].
aside under an operator:
  about: validity
  edits: [relative]
  reason: an aside escapes the operators above it
  refuses: Tom didn't meet Mary, [who is a doctor].
  allows: Tom met Mary, [who is a doctor].
understatement:
  about: validity
  edits: [adverb]
  reason: under a negative, a word of degree is heard as an understatement
  refuses: Tom isn't [very] happy.
  allows: Tom is [very] happy.

collective and:
  about: validity
  edits: [conjunct]
  reason: what is said of them together is not known to hold of each
  refuses: "[Tom] and Mary met."
  allows: "[Tom] and Mary sang."
and heard as or:
  about: validity
  edits: [conjunct]
  reason: here "and" may be heard as "neither", or as joining two groups
  refuses: Tom doesn't own a dog and [a cat].
  allows: Few people own a dog and [a cat].
free choice:
  about: validity
  edits: [disjunct]
  reason: here "or" may offer a choice, which is no weaker than either option
  refuses: You may drink tea or [coffee].
  allows: You may not drink tea or [coffee].
shared modifier:
  about: validity
  edits: [conjunct, disjunct]
  reason: words of one part may belong to both
  refuses: Tom didn't buy [old books] or magazines.
  allows: Tom didn't buy old books or [magazines].

relative modifier:
  about: validity
  edits: [substitution]
  reason: its modifier is relative to it, as a small elephant is no small animal
  refuses: Tom saw a small [elephant > animal].
  allows: Tom saw a grey [elephant > animal].
no lower bound:
  about: validity
  edits: [number]
  reason: the number is not known to mean "at least that many"
  refuses: "[Five > Three] apples suffice."
  allows: Tom ate [five > three] apples.

part of a word:
  about: fluency
  edits: *all
  reason: it is tied to its neighbour by a hyphen or a slash
  refuses: Tom bought a [car > vehicle]/ a boat.
  allows: Tom bought a [car > vehicle].
part of a name:
  about: fluency
  edits: [substitution, adjective, phrase, relative]
  reason: it belongs to a name or a title
  refuses: Tom wrote to a [small] Company.
  allows: Tom wrote to a [small] company.
unbalanced punctuation:
  about: fluency
  edits: [adjective, adverb, phrase, relative, conjunct, disjunct]
  reason: a bracket or colon would lose what it goes with
  refuses: Tom sang [in a hall] (a big hall).
  allows: Tom sang [in a hall].
repeated word:
  about: fluency
  edits: [substitution, adjective, phrase, relative]
  reason: the word occurs twice, and the two would no longer match or differ
  refuses: A [black] dog chased a white dog.
  allows: A [black] dog chased a white cat.
noun that needs it:
  about: fluency
  edits: [adjective, phrase, relative]
  reason: the noun says too little without it
  refuses: Tom has [blue] eyes.
  allows: Tom has [blue] shirts.
bare singular:
  about: fluency
  edits: [adjective, phrase, relative]
  reason: a singular noun with no determiner is a set phrase
  refuses: Tom left by [fast] train.
  allows: Tom left on a [fast] train.
verb that needs it:
  about: fluency
  edits: [adverb, phrase]
  reason: the verb says too little without it
  refuses: A novel was written [by Zola].
  allows: A thief was arrested [by Zola].
paired phrase:
  about: fluency
  edits: [phrase]
  reason: it is one end of a range
  refuses: Tom walked from Boston [to Salem].
  allows: Tom walked with Mary [in Salem].
dangling reference:
  about: fluency
  edits: [adverb, phrase, relative, conjunct, disjunct]
  reason: a later word refers to what would be gone
  refuses: Tom [bought a car] and washed it.
  allows: Tom bought a car and [washed it].
time under a negation:
  about: fluency
  edits: [adverb]
  reason: a negated sentence without it is heard as being about some other time
  refuses: Tom didn't sing [yesterday].
  allows: Tom sang [yesterday].
exact count:
  about: fluency
  edits: [substitution, adjective, phrase, relative]
  reason: a count in figures is heard as exact
  refuses: Tom examined 47 [elderly] patients.
  allows: Tom examined two [elderly] patients.
uneven parts:
  about: fluency
  edits: [conjunct, disjunct]
  reason: the part that stays leans on the part that goes
  refuses: Tom [sang] and also danced.
  allows: Tom [sang] and danced.
or heard as and:
  about: fluency
  edits: [disjunct]
  reason: in a list or a general statement, "or" is heard as "and"
  refuses: Tom collected stamps or [coins].
  allows: Tom bought stamps or [coins].
