# When a sound pair would read badly or unclearly. Only the generator asks. Each condition is tested by the function of
# its name in monogen/natlog/conditions/fluency.py; validity.yaml explains the fields.

part of a name:
  edits: [substitution, adjective, phrase, relative, conjunct]
  reason: it belongs to a name or a title
  refuses: Tom wrote to a [small] Company.
  allows: Tom wrote to a [small] company.
unbalanced punctuation:
  edits: [adjective, adverb, phrase, relative, conjunct, disjunct]
  reason: a bracket or colon would lose what it goes with
  refuses: "Tom sang [in a hall]: nobody came."
  allows: Tom sang [in a hall].
repeated word:
  edits: [substitution, adjective, phrase, relative]
  reason: the word occurs twice, and the two would no longer match or differ
  refuses: A [black] dog chased a white dog.
  allows: A [black] dog chased a white cat.
noun that needs it:
  edits: [adjective, phrase, relative]
  reason: the noun says too little without it
  refuses: Tom has [blue] eyes.
  allows: Tom has [blue] shirts.
bare singular:
  edits: [adjective, phrase, relative]
  reason: a singular noun with no determiner is a set phrase
  refuses: Tom left by [crowded] bus.
  allows: Tom left on a [crowded] bus.
verb that needs it:
  edits: [adverb, phrase]
  reason: the verb says too little without it
  refuses: A novel was written [by Zola].
  allows: A thief was arrested [by Zola].
paired phrase:
  edits: [phrase]
  reason: it is one end of a range
  refuses: Tom walked from Boston [to Salem].
  allows: Tom walked with Mary [in Salem].
before the operator:
  edits: [adverb, phrase]
  reason: before the subject, it may be heard as a condition, or outside the negative
  refuses: "[In Boston], Tom didn't buy a car."
  allows: "[In Boston], Tom bought a car."
understood anyway:
  edits: [substitution, adjective, phrase, relative]
  reason: readers differ on whether "the" or "my" points to the same thing once its words are changed
  refuses: Tom washed the [car > vehicle].
  allows: Tom washed a [car > vehicle].
altered quotation:
  edits: [substitution, number]
  reason: it would change someone's very words
  refuses: “I bought a [car > vehicle],” he said.
  allows: He said that he bought a [car > vehicle].
all or some:
  edits: [substitution, adjective, phrase, relative, conjunct, disjunct]
  reason: in a report, a subject, or the object of a promise, with no determiner may mean all such things or some
  refuses: "[Diabetic] patients underwent the procedure at the clinical facility during the study."
  allows: Some [diabetic] patients underwent the procedure at the clinical facility during the study.
the same twice:
  edits: [conjunct, disjunct]
  reason: the parts may be two words for one thing
  refuses: Tom didn't buy [a couch] or a sofa.
  allows: Tom didn't buy [a couch] or a lamp.
leaning part:
  edits: [conjunct]
  reason: a word of the clause that stays leans on the one that goes
  refuses: "[Tom bought a dog], and Ann bought other animals."
  allows: "[Tom bought a dog], and Ann bought cats."
says nothing new:
  edits: [adverb, phrase, relative]
  reason: a reader understands as much without it, and so would not call the swapped pair neutral
  refuses: Tom is singing [now].
  allows: Tom is singing [outside].
words in a mouth:
  edits: [substitution, adjective, adverb, phrase, relative, conjunct, disjunct, number]
  reason: it would have someone speak of what they did not mention
  refuses: Tom said that he didn't buy a [red] car.
  allows: Tom said that he bought a [red] car.
which thing:
  edits: [phrase]
  reason: a reader may take it as saying which thing the noun before it is
  refuses: Tom didn't see the sponge [in a sink].
  allows: Tom didn't see a sponge [in a sink].
exact count:
  edits: [substitution, adjective, phrase, relative]
  reason: a count in figures is heard as exact
  refuses: Tom examined 47 [elderly] patients.
  allows: Tom examined two [elderly] patients.
or heard as and:
  edits: [disjunct]
  reason: in a list, a contract or a general statement, "or" is heard as "and"
  refuses: Prizes included stamps or [coins].
  allows: Tom bought stamps or [coins].
denial inside:
  edits: &denials [negation, exclusion, determiner, inference]
  reason: readers find room for both of two reports, conditions or descriptions
  refuses: Tom knows that the dog is asleep. => Tom knows that the dog is awake.
  allows: Tom won the race. => Tom lost the race.
denial of nothing:
  edits: *denials
  reason: under "every" or "no", or with a bare subject, both may be true if there is no such thing, or only some
  refuses: Every dog is asleep. => Every dog is awake.
  allows: The dog is asleep. => The dog is awake.
