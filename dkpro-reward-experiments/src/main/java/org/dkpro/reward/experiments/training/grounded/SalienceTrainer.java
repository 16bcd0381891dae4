package org.dkpro.reward.experiments.training.grounded;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.dkpro.reward.Progress;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.metric.internal.Overlap;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.salience.internal.SalienceInputs;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.jspecify.annotations.Nullable;

/** Fits the three {@link SalienceModel} networks to documents and their references. */
final class SalienceTrainer {
  private static final int UNITS = 32;
  private static final int STEPS = 3000;
  private static final int ADAPTING_STEPS = 400;
  private static final double DECAY = 1e-5;
  private static final double SENTENCE_DECAY = 1e-4;

  /** A sentence's vector has far more values than there are articles to learn them from. */
  private static final float VECTOR_SCALE = 0.1f;

  private SalienceTrainer() {}

  static SalienceModel fit(
      List<TrainingDocument> lessons,
      SentenceAnalyzer analyzer,
      @Nullable SalienceModel start,
      long seed,
      Progress progress) {
    List<SalienceInputs> inputs = new ArrayList<>();
    Examples sentences = new Examples();
    for (TrainingDocument lesson : lessons) {
      progress.update("Reading documents", inputs.size(), lessons.size());
      inputs.add(new SalienceInputs(analyzer.index(lesson.document())));
      float[][] rows = inputs.get(inputs.size() - 1).sentences();
      ToDoubleFunction<int[]> rouge = ExtractPairs.rouge(lesson, Overlap::f, 1);
      for (int i = 0; i < rows.length; i++) {
        sentences.add(rows[i], Math.min(1, rouge.applyAsDouble(new int[] {i})));
      }
    }
    int steps = start == null ? STEPS : ADAPTING_STEPS;
    progress.update("Learning salience", 0, 3);
    NetworkShape shape =
        shape(sentences, steps / 2, SENTENCE_DECAY)
            .scaled(i -> i >= SalienceInputs.SENTENCE_INPUTS, VECTOR_SCALE);
    SoftsignNetwork ofSentences =
        NetworkFitter.fit(sentences, shape, start == null ? null : start.sentences(), seed);
    List<float[]> sentenceScores =
        inputs.stream().map(each -> SalienceModel.scoreSentences(each, ofSentences)).toList();

    progress.update("Learning salience", 1, 3);
    Examples words = new Examples();
    for (int i = 0; i < lessons.size(); i++) {
      double[] targets =
          targets(inputs.get(i).wordHashes(), lessons.get(i), analyzer, TokenizedSentence::stems);
      for (int id = 0; id < targets.length; id++) {
        words.add(inputs.get(i).word(id, sentenceScores.get(i)), targets[id]);
      }
    }
    SoftsignNetwork ofWords =
        NetworkFitter.fit(
            words, shape(words, steps, DECAY), start == null ? null : start.words(), seed);

    progress.update("Learning salience", 2, 3);
    Examples bigrams = new Examples();
    for (int i = 0; i < lessons.size(); i++) {
      SalienceInputs each = inputs.get(i);
      float[] wordScores = SalienceModel.scoreWords(each, sentenceScores.get(i), ofWords);
      double[] targets =
          targets(each.bigramHashes(), lessons.get(i), analyzer, TokenizedSentence::bigrams);
      for (int id = 0; id < targets.length; id++) {
        bigrams.add(each.bigram(id, sentenceScores.get(i), wordScores), targets[id]);
      }
    }
    SoftsignNetwork ofBigrams =
        NetworkFitter.fit(
            bigrams, shape(bigrams, steps, DECAY), start == null ? null : start.bigrams(), seed);
    progress.update("Learning salience", 3, 3);

    double length =
        lessons.stream()
            .flatMap(lesson -> lesson.references().stream())
            .mapToInt(reference -> Words.spans(reference.text()).size())
            .average()
            .orElseThrow();
    return new SalienceModel(ofSentences, ofWords, ofBigrams, (float) length);
  }

  private static NetworkShape shape(Examples examples, int steps, double decay) {
    int inputs = examples.isEmpty() ? 0 : examples.list().get(0).input().length;
    return NetworkShape.free(inputs, UNITS, steps, decay);
  }

  /** Returns the share of the references that hold each n-gram. */
  private static double[] targets(
      long[] grams,
      TrainingDocument lesson,
      SentenceAnalyzer analyzer,
      Function<TokenizedSentence, long[]> of) {
    double[] targets = new double[grams.length];
    for (SegmentedText reference : lesson.references()) {
      LongSet held =
          new LongOpenHashSet(
              of.apply(
                  TokenizedSentence.of(
                      reference.text(), reference.language(), analyzer.vocabulary())));
      for (int i = 0; i < grams.length; i++) {
        targets[i] += held.contains(grams[i]) ? 1.0 / lesson.references().size() : 0;
      }
    }
    return targets;
  }
}
