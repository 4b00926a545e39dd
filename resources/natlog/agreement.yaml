# The irregular verbs' forms, by the subject that they go with.
"am is are 'm 's 're": {I: am, singular: is, plural: are}
was were: {I: was, singular: was, plural: were}
"has have 've": {I: have, singular: has, plural: have}
does do: {I: do, singular: does, plural: do}
