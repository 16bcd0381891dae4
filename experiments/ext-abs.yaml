# yaml-language-server: $schema=experiment.schema.json
# The shipped ExtAbsRL and its extractor beside Lead-3, on articles that no reward learned from.
version: 1
name: ExtAbsRL on CNN/DailyMail
data: cnndm-test.jsonl.gz
skip: rated
sample: 1000
metrics: [rouge1, rouge2, rougeLsum]

summarizers:
  - {name: lead-3, method: lead, sentences: 3, reward: grounded-fast}
  - {method: [extractor, ext-abs], reward: grounded-fast}
