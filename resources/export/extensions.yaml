# The extensions that name a format. An output may not have one of another format than it holds.
# Any that is not here (`.txt`, `.out`) promises nothing, and is left to the user.
json: json jsonl ndjson
csv: csv
tsv: tsv tab
parquet: parquet pq
html: html htm
svg: svg
latex: tex latex
never written: xlsx xlsm xls ods docx odt pdf png jpg jpeg xml yaml yml conllu arrow feather pkl db sqlite
  zip tar tgz bz2 xz zst
