# yaml-language-server: $schema=experiment.schema.json
# The default summariser beside Lead-3 and the extractive oracle, which reads the reference.
version: 1
name: Summaries of CNN/DailyMail
data: cnndm-test.jsonl.gz
skip: rated
sample: 1000

summarizers:
  - {name: lead-3, method: lead, sentences: 3, reward: grounded-fast}
  - {name: default, method: neural-td, reward: grounded}
  - {name: greedy, method: greedy, reward: [grounded, grounded-fast]}
  - {name: oracle, method: greedy, reward: rouge}
