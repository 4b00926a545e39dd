# How a taxonomy's table says what a row's link means. Case, spaces, punctuation and a prefix (rdfs:) do not count.

# A column says it if a word of its name is one of these, or if it holds one of the values below.
columns: relation relations relationship relationships rel reltype relationtype relationshiptype predicate
  linktype edgetype

# Each child is a parent. No other value makes a link.
kind: isa isan kindof akindof iskindof isakindof ako typeof istypeof isatypeof subclass subclassof issubclassof
  subtype subtypeof issubtypeof hyponym hyponymof hyponymy hypernym hashypernym hypernymy broadergeneric btg p279

# As in SKOS, these count only with --skos-broader.
broader: broader broaderterm broadertransitive bt

# Known to mean something else. They reveal the column under any name, such as "type" or "link".
other: partof ispartof isapartof haspart hasa meronym meronymof holonym partmeronym partholonym memberof ismemberof
  hasmember componentof madeof madefrom contains containedin locatedin belongsto instanceof isinstanceof related
  relatedto associatedwith seealso similarto antonym oppositeof disjointwith notisa isnota usedfor causes treats
  regulates developsfrom derivesfrom broaderpartitive broaderinstantial btp bti
