package org.dkpro.reward.scoring.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.internal.English;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Applies a reward, and any metrics, to the summaries of a document. The Java API, the engines, the
 * command line, the server and Spark all score through it, and so agree.
 */
public record Scorer(Reward reward, Metrics metrics) {
  private static final Logger LOG = LoggerFactory.getLogger(Scorer.class);
  private static final AtomicBoolean WARNED_OF_LANGUAGE = new AtomicBoolean();

  /**
   * A summary to score.
   *
   * @param origins as in {@link SummaryResult}
   */
  public record Entry(String system, SegmentedText text, List<List<Integer>> origins) {
    /** Takes a summary that was written elsewhere. */
    public Entry(String system, SegmentedText text) {
      this(system, text, List.of());
    }
  }

  /** Does the work that all summaries of a document share. The judge is for one thread. */
  public Judge prepare(SegmentedText document) {
    if (document.size() == 0) {
      throw new RewardException("the document holds no sentence");
    }
    if (!WARNED_OF_LANGUAGE.get()
        && English.isPlainlyNot(document.text())
        && !WARNED_OF_LANGUAGE.getAndSet(true)) {
      LOG.warn(
          "A document does not look like English. The models are English, so its scores and summary may be poor.");
    }
    return reward.prepare(document);
  }

  /** Judges summaries of a prepared document in one batch, and compares them with references. */
  public DocumentResult score(
      String id, Judge judge, List<Entry> summaries, List<String> references) {
    List<Judgement> judgements = judge.judgeAll(summaries.stream().map(Entry::text).toList());
    List<SummaryResult> results = new ArrayList<>();
    for (int i = 0; i < summaries.size(); i++) {
      Entry entry = summaries.get(i);
      Map<String, Double> scores = metrics.evaluate(entry.text.text(), references);
      results.add(
          new SummaryResult(entry.system, entry.text, entry.origins, judgements.get(i), scores));
    }
    return new DocumentResult(id, judge.document(), reward.name(), reward.signature(), results);
  }
}
