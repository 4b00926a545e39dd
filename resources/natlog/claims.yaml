# The words that decide whether a sentence asserts one of its clauses, and what a claim must keep.
# A list has spaces between its items; ~ joins the words of one. Verbs are lemmas.

# Coordinators.
joining: and but yet so &
offering a choice: or

# Subordinators. After these the clause is asserted, and the main clause holds without it.
conceding: although though even~though whereas
# The same, but the main clause holds without it only if that is not denied, ordered or promised.
explaining: because since as while whilst so
# Of those, these may give only an aim unless a comma sets them off, and these only the times when a rule applies.
also of an aim: so
also of a time: as while whilst as~long~as so~long~as
# Any other word before a subordinator, unless it tells a time, may leave its clause open: "perhaps because".
focusing: only just even
# The same as `explaining`, and the clause is asserted only if it is in the past.
dating: after when once
# These may give the time within which something is the first or the best.
bounding a rank: since after when once while whilst
# The clause is not asserted, and nor is the main clause without it.
supposing: if unless provided provided~that providing as~long~as so~long~as in~case
# Nor is it without a phrase that starts so.
excepting: except excepting subject~to
attributing: accord according assume depend

# Where the clause that opens a sentence ends. After a comma, each of these starts something that is said besides.
contrasting: but yet however
relative: which who whom whose where
sequencing: after before
# After one of these, a subject and its verb are not a main clause.
embedding: that which who whom whose where when while until till as than because since before after once whether how why what
subjects: he she it they we i this there
# With one of these in it, the opening is not yet a claim.
awaiting more: either neither whether sooner hardly scarcely suppose supposing imagine
# With one of these after it, it may be withdrawn, or said only of a part.
correcting: but~only though~only although~only yet~only or~rather or~so respectively in~theory on~paper in~name not~really not~true untrue false

# Verbs whose clause, or infinitive, is left open. Whether one is asserted is in its entry's signs.
leaving a clause open: hope fear believe think expect suspect assume suppose imagine predict hypothesize hypothesise
  allege claim speculate worry wonder ask doubt investigate examine determine assess evaluate test
leaving an act open: want hope plan intend try attempt aim seek threaten promise wish offer prepare expect need
  ask urge invite encourage advise pledge vow propose strive struggle like look
# Said of the speaker, these may only soften the act.
polite: want wish like
# In the passive, only these leave their subject's act open. After another, the infinitive is somebody else's aim.
expecting an act: ask urge invite encourage advise expect intend
# Who does one of these to an end has reached it: "used a knife to cut it".
doing it in the act: use come go rise fall grow gather meet return turn stop join team combine
asking: whether if
# Adverbs that leave their clause open.
hedges: probably possibly perhaps maybe allegedly supposedly potentially hopefully presumably

# These tie a clause to what went before, and go when it stands alone.
connectives: and but yet so however moreover furthermore nevertheless nonetheless meanwhile thus therefore hence
  consequently additionally also too still then instead indeed finally overall besides likewise similarly conversely
  accordingly plus anyway well oh yes actually of~course without~a~doubt without~doubt beyond~doubt in~addition for~example for~instance in~fact in~contrast
  by~contrast as~a~result on~the~other~hand in~conclusion in~summary in~turn in~particular
# A claim with one of these leans on words that it has lost.
leaning back: such other others another else same former latter respectively likewise so either neither both ones there~too
  more less rest remainder again as~well followed~suit follow~suit follows~suit
# After one of the first, one of the second may stand for each in turn.
binding: each every everyone everybody no nobody no~one any anyone anybody whoever
bound: he she it they him her them his its their
# With nothing after it, one of these stands for an earlier verb.
helping: be am is are was were do have
needing a negative: or any anyone anybody anything anywhere even
# After a comma, these speak of the whole clause before them, and not of its subject or its last noun.
said of a clause: mean make lead cause allow suggest indicate result leave prompt force give help enable raise bring
  increase reduce create show include follow accord use depend regard range involve compare reflect spark trigger take go
# After the main verb, an apposition is about a name only if its noun is in one of these classes of WordNet.
bearing a name: noun.person noun.group noun.location noun.artifact noun.object noun.animal noun.substance
# An apposition with one of these does not say what somebody is now.
of another time: then once formerly previously later late at~the~time
# A participle of these tells of a lasting state: "Acme, based in Oslo" is based there.
lasting: base locate know call situate own head compose associate characterize characterise define

# Each step is weaker than the one before. A claim takes a step to a word of the next or the last place.
scales:
  duty: [must shall, may]
  frequency: [always, usually often frequently, sometimes occasionally]
  share: [all, most many, some]

# Two words of one type may be exchanged. A type is a set of semantic tags.
types of name: [PER, ORG, GPE GEO, YOC, DOW, MOY]
# If two things on either side of one of these change places, the claim may stay true, or must be false.
mutual: than with and between near beside alongside versus against like including
# With one of these, a sentence may say of a second person what it said of the first.
echoing: too also as~well likewise similarly neither nor same suit versa so~did so~does so~do so~is so~was so~has so~can so~will
speakers: i we you
first person: i me my we us our
tied to a person: he she him her his hers himself herself myself yourself ourselves themselves their own
# No name is exchanged in a sentence with one of these, since it could put somebody into a crime.
crimes: kill murder rape assault abuse attack shoot stab steal rob bomb kidnap abduct torture arrest accuse convict
  charge sentence jail imprison prison fraud crime criminal guilty terrorist terrorism bribe bribery corrupt corruption
  molest harass harassment assassinate assassination massacre genocide smuggle indict prosecute suspect illegal
  illegally execute killer murderer thief theft cheat defraud launder poison beat detain violence war

# The present of the verbs whose forms are irregular.
present:
  be: {I: am, singular: is, plural: are}
  have: {I: have, singular: has, plural: have}
