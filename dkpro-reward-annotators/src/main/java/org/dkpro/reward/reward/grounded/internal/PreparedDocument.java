package org.dkpro.reward.reward.grounded.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.claim.internal.Grounding;
import org.dkpro.reward.claim.internal.MentionChecker;
import org.dkpro.reward.claim.internal.SupportEstimator;
import org.dkpro.reward.salience.internal.ExpectedContent;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.dkpro.reward.text.SegmentedText;
import org.jspecify.annotations.Nullable;

/** A document that a grounded reward has read, ready to measure summaries. For one thread. */
public final class PreparedDocument {
  /** What a sentence that stops short costs, in log-odds. */
  private static final double CUT_SHORT_PENALTY = 0.25;

  final DocumentIndex index;
  final ExpectedContent expected;

  private final SupportEstimator support;
  private final @Nullable SentenceProfile[] own;
  private @Nullable MentionChecker mentions;

  public PreparedDocument(DocumentIndex index, SalienceModel salience, SupportEstimator support) {
    this.index = index;
    this.support = support;
    expected = salience.of(index);
    own = new SentenceProfile[index.size()];
  }

  public SegmentedText document() {
    return index.text();
  }

  /** Returns the signals of each summary, by ordinal. */
  public List<float[]> signals(List<SegmentedText> summaries) {
    return profiles(summaries).stream().map(this::signalsOf).toList();
  }

  /** Returns the signals of an extract. */
  public float[] signals(int[] sentences) {
    return signalsOf(profiles(sentences));
  }

  /**
   * Returns what a summary's faults cost besides what was learned, in log-odds. The raters seldom
   * checked facts, so their ratings alone would let a fluent falsehood pass.
   */
  double penalty(float[] signals) {
    return support.strictness() * Signal.UNSUPPORTED_CLAIMS.in(signals)
        + CUT_SHORT_PENALTY * Signal.CUT_SHORT.in(signals);
  }

  float[] signalsOf(List<SentenceProfile> summary) {
    return SignalMeter.of(summary, index, expected);
  }

  List<SentenceProfile> profiles(int[] sentences) {
    List<SentenceProfile> profiles = new ArrayList<>(sentences.length);
    for (int sentence : sentences) {
      profiles.add(own(sentence));
    }
    return profiles;
  }

  /** Profiles summaries, encoding in one batch each distinct sentence that the document lacks. */
  List<List<SentenceProfile>> profiles(List<SegmentedText> summaries) {
    Map<String, SentenceProfile> profiled = new HashMap<>();
    profile(index.analyzer().sentences(summaries, sentence -> index.spelt(sentence) < 0))
        .forEach(each -> profiled.put(each.tokens().text(), each));
    return summaries.stream()
        .map(
            summary ->
                summary.sentences().stream()
                    .map(
                        text ->
                            profiled.containsKey(text)
                                ? profiled.get(text)
                                : own(index.spelt(text)))
                    .toList())
        .toList();
  }

  /** Indexes the numbers and names on first use, since extracts never need them. */
  private MentionChecker mentions() {
    if (mentions == null) {
      mentions = new MentionChecker(index);
    }
    return mentions;
  }

  private SentenceProfile own(int sentence) {
    SentenceProfile profile = own[sentence];
    if (profile == null) {
      profile = profile(List.of(index.sentences().get(sentence))).get(0);
      own[sentence] = profile;
    }
    return profile;
  }

  private List<SentenceProfile> profile(List<SentenceAnalyzer.Sentence> sentences) {
    List<Grounding> groundings =
        sentences.stream().map(each -> Grounding.of(each, index, this::mentions)).toList();
    double[] supports = support.of(groundings, index);
    List<SentenceProfile> profiles = new ArrayList<>();
    for (int i = 0; i < supports.length; i++) {
      SentenceAnalyzer.Sentence sentence = sentences.get(i);
      Grounding grounding = groundings.get(i);
      profiles.add(
          new SentenceProfile(
              sentence.tokens(),
              sentence.vector(),
              grounding,
              supports[i],
              FluencyFeatures.of(sentence.tokens(), grounding, index),
              expected.offer(
                  sentence, grounding.sources(), grounding.get(Grounding.Input.COSINE_WITH_BEST))));
    }
    return profiles;
  }
}
