package org.dkpro.reward.experiments.training.grounded;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.reward.grounded.internal.PreparedDocument;
import org.dkpro.reward.reward.grounded.internal.Signal;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * Written summaries or answers, each above true ones that are of less use: those that its record
 * rates useless, itself padded with one of those, its first half, and extracts.
 */
final class WrittenPairs {
  /** So many of an answer's other sentences are tried, those that look most like one first. */
  private static final int NEAR_MISSES = 3;

  /** Below this {@link Signal#VERBATIM}, a document reads well enough in its own words. */
  private static final double UNQUOTABLE = 0.5;

  // The scale of a model that has no ratings to set it.
  private static final double GOOD = 0.85;
  private static final double USELESS = 0.1;

  private final Examples overUseless = new Examples();
  private final Examples overPadded = new Examples();
  private final Examples overExtracts = new Examples();
  private final Examples points = new Examples();
  private final IdentityHashMap<PreparedDocument, List<float[]>> written = new IdentityHashMap<>();

  void add(TrainingDocument entry, PreparedDocument prepared) {
    SegmentedText document = entry.document();
    List<float[]> good = prepared.signals(entry.written());
    List<float[]> useless = new ArrayList<>(prepared.signals(entry.useless()));
    if (prepared.expectsAnswer()) {
      useless.addAll(prepared.signals(List.of(document.summary(document.query()))));
      useless.addAll(nearMisses(entry, prepared));
    }
    written.put(prepared, good);
    for (int[] keys : entry.extracts()) {
      useless.forEach(each -> overUseless.prefer(prepared.signals(keys), each, 1));
    }
    useless.forEach(each -> points.add(each, USELESS, 1.0 / useless.size()));
    for (int i = 0; i < good.size(); i++) {
      float[] own = good.get(i);
      points.add(own, GOOD, 1.0 / good.size());
      useless.forEach(each -> overUseless.prefer(own, each, 1));
      prepared
          .signals(spoilt(entry.written().get(i), entry))
          .forEach(each -> overPadded.prefer(own, each, 1));
    }
  }

  private static List<SegmentedText> spoilt(SegmentedText summary, TrainingDocument entry) {
    Stream<String> padded =
        entry.useless().stream().limit(2).map(each -> summary.text() + "\n\n" + each.text());
    Stream<String> half =
        summary.size() < 2 || !entry.document().query().isEmpty()
            ? Stream.empty()
            : Stream.of(
                summary.text().substring(0, summary.spans().get(summary.size() / 2 - 1).end()));
    return Stream.concat(padded, half).map(entry.document()::summary).toList();
  }

  /** Returns the sentences that have most of the query and none of the answer. */
  private static List<float[]> nearMisses(TrainingDocument entry, PreparedDocument prepared) {
    SegmentedText document = entry.document();
    Set<String> asked = Words.contentStems(document.query(), document.language());
    Set<String> answer = Words.contentStems(entry.references().get(0).text(), document.language());
    answer.removeAll(asked);
    return IntStream.range(0, document.size())
        .filter(
            i ->
                Collections.disjoint(
                    Words.contentStems(document.quote(i), document.language()), answer))
        .boxed()
        .sorted(
            Comparator.comparingLong(
                i ->
                    -Words.contentStems(document.quote(i), document.language()).stream()
                        .filter(asked::contains)
                        .count()))
        .limit(NEAR_MISSES)
        .map(i -> prepared.signals(new int[] {i}))
        .toList();
  }

  /** Puts a document's written summaries, if it was added, above an extract that reads badly. */
  void addExtract(PreparedDocument prepared, int[] extract) {
    float[] copied = prepared.signals(extract);
    if (Signal.VERBATIM.in(copied) > UNQUOTABLE) {
      written.getOrDefault(prepared, List.of()).forEach(own -> overExtracts.prefer(own, copied, 1));
    }
  }

  Examples overUseless() {
    return overUseless;
  }

  /** Returns each summary over its padded and its halved forms. */
  Examples overPadded() {
    return overPadded;
  }

  Examples overExtracts() {
    return overExtracts;
  }

  /** Returns the written summaries with a high target, and the useless ones with a low. */
  Examples points() {
    return points;
  }
}
