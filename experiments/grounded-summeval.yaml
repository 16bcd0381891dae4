# yaml-language-server: $schema=experiment.schema.json
# Read each aspect in the table of its rating: faithfulness in that of consistency.
version: 1
name: Aspects on SummEval
data: summeval.jsonl.gz
sample: 30
rating: [coherence, consistency, fluency, relevance]

systems:
  - reward: [grounded, grounded-fast]
    aspect: [coherence, faithfulness, fluency, relevance]
