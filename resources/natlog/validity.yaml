# When an edit's relation may not hold. The generator then drops the edit, and the checker abstains. Each condition is
# tested by the function of its name in monogen/natlog/conditions/.
#
#   edits     the families that it applies to. A condition on deleting a phrase holds of adding it too
#   refuses   an edit that only this condition stops: the [words] are deleted, or [old > new] replaced
#   allows    a like edit that no condition stops

fixed expression:
  edits: &all [substitution, adjective, adverb, phrase, relative, conjunct, disjunct, number, exclusion, pronoun, object]
  reason: the words belong to an idiom or a compound, whose meaning is not theirs
  refuses: Tom kicked the [bucket > container].
  allows: Tom washed a [bucket > container].
half of a pair:
  edits: [adverb, conjunct, conjunction, negation, determiner, emphasis, order, paraphrase, claim]
  reason: '"not only" and "but also" mean "and" together, and something else apart'
  refuses: Tom bought not only a car but also a boat. => Tom bought not only a car.
  allows: Tom bought not only a red car but also a boat. => Tom bought not only a car but also a boat.
part of a quantity:
  edits: [substitution, adjective, adverb, phrase, relative, conjunct, disjunct, number, determiner]
  reason: a number, its sign and its unit make one value
  refuses: Tom sang at 5 [pm].
  allows: Tom sang [at 5 pm].
antecedent:
  edits: [substitution, adjective, adverb, phrase, relative, conjunct, disjunct, number, exclusion, pronoun, order]
  reason: a later word stands for this phrase, and would change with it
  refuses: If you want a [red] pen, I'll lend you one.
  allows: If you want a [red] pen, I'll help you.
comparison:
  edits: *all
  reason: the other side of a comparison is understood from these words
  refuses: Tom bought a [red] car instead of a truck.
  allows: Tom bought a [red] car for more than five friends.
unsure attachment:
  edits: *all
  reason: the parser is not sure where the phrase belongs, or where it ends
  refuses: Tom bought a ?[red] car.
  allows: Tom bought a [red] car.
disputed operator:
  edits: *all
  reason: readers do not agree on what follows under this operator
  refuses: Tom forgot to buy a [red] car.
  allows: Tom failed to buy a [red] car.
number under a flip:
  edits: *all
  reason: under a negative or a condition, a bare number may mean exactly that many
  refuses: Tom doesn't own two [black] dogs.
  allows: Tom doesn't own more than two [black] dogs.

not subsective:
  edits: [adjective]
  reason: what it describes is not known to be one of the noun's things
  refuses: Tom bought a [zorbic] gun.
  allows: Tom bought a [small] gun.
likeness:
  edits: [adjective]
  reason: a thing of this material may be only a likeness
  refuses: Tom bought a [wooden] lion.
  allows: Tom bought a [wooden] table.
not restrictive:
  edits: [adverb, phrase, relative]
  reason: it is not known only to narrow what it modifies
  refuses: Tom [probably] bought a car.
  allows: Tom [quickly] bought a car.
holds an operator:
  edits: [adjective, adverb, phrase, relative]
  reason: it holds a quantifier, a negative, an exception or a word of degree, and so does more than narrow
  refuses: Tom sang [in most towns].
  allows: Tom sang [in two towns].
frame of the claim:
  edits: [phrase]
  reason: the phrase may set the frame within which the claim holds
  refuses: Tom won a race [in his dreams].
  allows: Tom won a race [in his village].
needed phrase:
  edits: [adverb, phrase, relative]
  reason: the word that it goes with is not known to keep its meaning without it
  refuses: Tom tucked a letter [under a pillow].
  allows: Tom wrote a letter [under a tree].
two attachments:
  edits: [adverb, phrase]
  reason: a reader may take it with another word, where it would have another effect
  refuses: Tom washed every car [in a garage].
  allows: Tom washed a car [in a garage].
terms of the clause:
  edits: [substitution, adjective, adverb, phrase, relative, number, exclusion, determiner]
  reason: in a rule, a promise, an outcome or a ranking, the words may set the terms on which the claim holds
  refuses: You may sing [in a garden].
  allows: You may not sing [in a garden].
aside under an operator:
  edits: [adverb, phrase, relative]
  reason: an aside, a reason or an adverbial clause may escape the operators above it
  refuses: Tom didn't meet Mary, [who is a doctor].
  allows: Tom met Mary, [who is a doctor].
understatement:
  edits: [adverb]
  reason: under a negative, a word of degree is heard as an understatement
  refuses: Tom isn't [very] happy.
  allows: Tom is [very] happy.

collective and:
  edits: [conjunct, conjunction]
  reason: what is said of them together is not known to hold of each
  refuses: "[Tom] and Mary met."
  allows: "[Tom] and Mary sang."
and heard as or:
  edits: [conjunct, conjunction]
  reason: here "and" may be heard as "neither", or as joining two groups
  refuses: Tom doesn't own a dog and [a cat].
  allows: Few people own a dog and [a cat].
free choice:
  edits: [disjunct, conjunction]
  reason: here "or" may offer a choice, which is no weaker than either option
  refuses: You may drink tea or [coffee].
  allows: You may not drink tea or [coffee].
shared modifier:
  edits: [conjunct, disjunct]
  reason: words of one part may belong to both
  refuses: Tom didn't buy [old books] or magazines.
  allows: Tom didn't buy old books or [magazines].
no claim left:
  edits: [conjunct]
  reason: the clause that stays would lose its frame, its source or its limit, or does not stand alone
  refuses: "[Tom will probably leave], and Ann will follow him."
  allows: "[Tom will leave], and Ann will follow him."
misread join:
  edits: [claim, adverb, relative, conjunct, disjunct]
  reason: '"and" or "or" may join other phrases than the parser takes it to'
  refuses: Tom [owns the grain that he grows] and regularly sends to a mill.
  allows: Tom [owns the grain that he grows] and regularly visits a mill.
verbless clause:
  edits: [conjunct]
  reason: the last part may be a second clause, whose verb is left out or read as a participle
  refuses: The hall is [a ruin] and the cost of repairs enormous.
  allows: The hall is [a ruin] and a danger.
lost partner:
  edits: [claim, adverb, phrase, relative, conjunct, disjunct]
  reason: '"either" or "neither" would be left without its second part'
  refuses: Tom either sang [loudly or softly].
  allows: Tom sang [either loudly or softly].

relative modifier:
  edits: [substitution]
  reason: its modifier is relative to it, as a small elephant is no small animal
  refuses: Tom saw a small [elephant > animal].
  allows: Tom saw a grey [elephant > animal].
no lower bound:
  edits: [number]
  reason: a number with no bound may mean exactly that many
  refuses: Tom ate [five > three] apples.
  allows: Tom ate at least [five > three] apples.

