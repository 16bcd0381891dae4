package org.dkpro.reward.experiments.training.grounded;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.dkpro.reward.Progress;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.experiments.training.internal.softsign.Fitting;
import org.dkpro.reward.experiments.training.internal.softsign.NetworkShape;
import org.dkpro.reward.metric.internal.Overlap;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.salience.internal.Expectations;
import org.dkpro.reward.salience.internal.KeySentenceModel;
import org.dkpro.reward.salience.internal.SalienceInputs;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.jspecify.annotations.Nullable;

/** Fits the three {@link SalienceModel} networks to documents and their references. */
final class SalienceTrainer {
  private static final int UNITS = 32;
  private static final int STEPS = 4000;
  private static final int ADAPTING_STEPS = 400;
  private static final double DECAY = 1e-5;
  private static final double SENTENCE_DECAY = 2e-5;

  /** A sentence's vector has far more values than there are documents to learn them from. */
  private static final float VECTOR_SCALE = 0.1f;

  /** Of this many documents, one is read again with no known word, as another language's is. */
  static final int WITHOUT_WORDS = 4;

  /**
   * Of this many, one is read again with its opening buried, as that of a report or a letter is.
   */
  private static final int BURIED = 10;

  /** One reading of a document. */
  private record Reading(TrainingDocument entry, SalienceInputs inputs, int corpus) {}

  private final List<TrainingCorpus> corpora;
  private final @Nullable KeySentenceModel keys;
  private final List<Reading> readings = new ArrayList<>();

  private SalienceTrainer(
      List<TrainingCorpus> corpora,
      SentenceAnalyzer analyzer,
      @Nullable KeySentenceModel keys,
      Progress progress) {
    this.corpora = corpora;
    this.keys = keys;
    int done = 0;
    int total = corpora.stream().mapToInt(corpus -> corpus.entries().size()).sum();
    for (int corpus = 0; corpus < corpora.size(); corpus++) {
      for (TrainingDocument entry : corpora.get(corpus).entries()) {
        read(entry, analyzer, corpus);
        if (++done % WITHOUT_WORDS == 0) {
          read(entry, analyzer.withoutWords(), corpus);
        }
        if (corpus == 0 && done % BURIED == 1) {
          read(entry.rotated(entry.document().size() / 2), analyzer, corpus);
        }
        progress.update("Reading documents", done, total);
      }
    }
  }

  static SalienceModel fit(
      List<TrainingCorpus> corpora,
      SentenceAnalyzer analyzer,
      @Nullable SalienceModel start,
      Fitting fitting,
      Progress progress) {
    KeySentenceModel keys =
        KeySentenceTrainer.fit(
            corpora.stream().flatMap(corpus -> corpus.marked().stream()).toList(),
            analyzer,
            start,
            fitting);
    SalienceTrainer trainer = new SalienceTrainer(corpora, analyzer, keys, progress);
    int steps = start == null ? STEPS : ADAPTING_STEPS;

    progress.update("Learning salience", 0, 3);
    Examples sentences =
        trainer.examples(
            (reading, examples) -> {
              float[][] rows = reading.inputs.sentences();
              ToDoubleFunction<int[]> rouge = ExtractPairs.rouge(reading.entry, Overlap::f, 1);
              for (int i = 0; i < rows.length; i++) {
                examples.add(rows[i], Math.min(1, rouge.applyAsDouble(new int[] {i})));
              }
            });
    NetworkShape shape =
        shape(sentences, steps * 3 / 4, SENTENCE_DECAY)
            .scaled(i -> i >= SalienceInputs.SENTENCE_INPUTS, VECTOR_SCALE);
    SoftsignNetwork ofSentences =
        fitting.fit(sentences, shape, start == null ? null : start.sentences());

    progress.update("Learning salience", 1, 3);
    Examples words =
        trainer.examples(
            (reading, examples) -> {
              float[] sentenceScores = SalienceModel.scoreSentences(reading.inputs, ofSentences);
              double[] targets =
                  targets(
                      reading.inputs.wordHashes(),
                      reading.entry,
                      analyzer,
                      TokenizedSentence::stems);
              for (int id = 0; id < targets.length; id++) {
                examples.add(reading.inputs.word(id, sentenceScores), targets[id]);
              }
            });
    SoftsignNetwork ofWords =
        fitting.fit(words, shape(words, steps, DECAY), start == null ? null : start.words());

    progress.update("Learning salience", 2, 3);
    Examples bigrams =
        trainer.examples(
            (reading, examples) -> {
              float[] sentenceScores = SalienceModel.scoreSentences(reading.inputs, ofSentences);
              float[] wordScores =
                  SalienceModel.scoreWords(reading.inputs, sentenceScores, ofWords);
              double[] targets =
                  targets(
                      reading.inputs.bigramHashes(),
                      reading.entry,
                      analyzer,
                      TokenizedSentence::bigrams);
              for (int id = 0; id < targets.length; id++) {
                examples.add(reading.inputs.bigram(id, sentenceScores, wordScores), targets[id]);
              }
            });
    SoftsignNetwork ofBigrams =
        fitting.fit(bigrams, shape(bigrams, steps, DECAY), start == null ? null : start.bigrams());
    progress.update("Learning salience", 3, 3);

    Expectations form =
        start == null ? Expectations.of(analyzer.encoder() != null) : start.expectations();
    return new SalienceModel(
        ofSentences,
        ofWords,
        ofBigrams,
        form.fittedTo(
            corpora.get(0).entries().stream()
                .collect(Collectors.averagingDouble(entry -> Words.count(entry.document().text()))),
            corpora.get(0).entries().stream()
                .flatMap(entry -> entry.references().stream())
                .collect(
                    Collectors.averagingDouble(reference -> Words.spans(reference.text()).size()))),
        keys,
        start == null ? null : start.answers());
  }

  private void read(TrainingDocument entry, SentenceAnalyzer analyzer, int corpus) {
    readings.add(
        new Reading(entry, new SalienceInputs(analyzer.index(entry.document()), keys), corpus));
  }

  /** Collects the examples of all readings, and gives each corpus its weight. */
  private Examples examples(BiConsumer<Reading, Examples> add) {
    List<Examples> byCorpus = corpora.stream().map(unused -> new Examples()).toList();
    readings.forEach(reading -> add.accept(reading, byCorpus.get(reading.corpus)));
    Examples all = new Examples();
    for (int corpus = 0; corpus < corpora.size(); corpus++) {
      all.with(byCorpus.get(corpus), corpora.get(corpus).weight());
    }
    return all;
  }

  private static NetworkShape shape(Examples examples, int steps, double decay) {
    int inputs = examples.isEmpty() ? 0 : examples.list().get(0).input().length;
    return NetworkShape.free(inputs, UNITS, steps, decay);
  }

  /**
   * Returns the share of the references that hold each n-gram, less any extracts among written
   * ones.
   */
  private static double[] targets(
      long[] grams,
      TrainingDocument entry,
      SentenceAnalyzer analyzer,
      Function<TokenizedSentence, long[]> of) {
    double[] targets = new double[grams.length];
    List<SegmentedText> references =
        entry.written().isEmpty() ? entry.references() : entry.written();
    for (SegmentedText reference : references) {
      LongSet held =
          new LongOpenHashSet(
              of.apply(
                  TokenizedSentence.of(
                      reference.text(), reference.language(), analyzer.vocabulary())));
      for (int i = 0; i < grams.length; i++) {
        targets[i] += held.contains(grams[i]) ? 1.0 / references.size() : 0;
      }
    }
    return targets;
  }
}
