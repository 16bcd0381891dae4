# yaml-language-server: $schema=experiment.schema.json
# The best row of the second table of Böhm et al. (2019): an MLP on BERT-Large.
version: 1
name: The paper's best learned reward against people's ratings
data: chaganty.jsonl.gz

# A batch of 6 articles holds about the paper's 32 summaries.
systems:
  - name: MLP BERT-Large
    train: mlp
    encoder: google-bert/bert-large-cased
    pooling: cls
    hidden: 1024
    dropout: 0.5
    loss: preference
    epochs: 50
    patience: 50
    batch: 6
    learningRate: 0.0003
