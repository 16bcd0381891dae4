# yaml-language-server: $schema=experiment.schema.json
# The second table of Böhm et al. (2019) with BERT-Large and the paper's layers. It needs
# glove.6B.300d.txt in the data folder, and has not been run.
version: 1
name: Learned rewards against people's ratings, at the paper's sizes
data: chaganty.jsonl.gz

# A batch of 6 articles holds about the paper's 32 summaries.
systems:
  - name: MLP
    train: mlp
    encoder: [cnn, pmeans]
    vectors: glove.6B.300d.txt
    lstm: 600
    hidden: 100
    dropout: 0.5
    loss: [regression, preference]
    epochs: 50
    patience: 50
    batch: 6
    learningRate: 0.0003
  - name: MLP BERT-Large
    train: mlp
    encoder: google-bert/bert-large-cased
    pooling: cls
    hidden: 1024
    dropout: 0.5
    loss: [regression, preference]
    epochs: 50
    patience: 50
    batch: 6
    learningRate: 0.0003
  - name: SimRed
    train: simred
    encoder: [cnn, pmeans, google-bert/bert-large-cased]
    pooling: cls
    vectors: glove.6B.300d.txt
    loss: [regression, preference]
    epochs: 50
    patience: 50
    batch: 6
    learningRate: 0.0003
  - name: Features
    train: features
    loss: [regression, preference]
