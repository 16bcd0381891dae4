package org.dkpro.reward.reward.grounded.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.internal.Grounding;
import org.dkpro.reward.claim.internal.SupportEstimator;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Evidence.Claim;
import org.dkpro.reward.reward.Similarities;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;

/** Puts a summary's profiles into the terms of {@link Evidence}. */
final class EvidenceBuilder {
  // A sentence repeats another from this share of content words, or this cosine.
  private static final double REPEATED_OVERLAP = 0.7;
  private static final double REPEATED_COSINE = 0.85;

  /**
   * A source that is less close than this is only the least unrelated sentence, and is not named.
   */
  private static final double RELATED_COSINE = 0.35;

  /** A supported sentence this close to a key sentence says it, in whatever words. */
  private static final double COVERED_COSINE = 0.7;

  private static final int KEY_SENTENCES = 5;
  private static final int MOST_OMITTED = 3;
  private static final long MOST_CELLS = 1_000_000;

  private EvidenceBuilder() {}

  static Evidence of(
      SegmentedText summary, List<SentenceProfile> profiles, PreparedDocument prepared) {
    List<Claim> claims =
        IntStream.range(0, profiles.size())
            .mapToObj(i -> claim(summary, profiles, i, prepared.document()))
            .toList();
    int[] keys = prepared.expected.keySentences();
    List<Span> omitted =
        IntStream.range(0, Math.min(KEY_SENTENCES, keys.length))
            .filter(key -> prepared.index.text().kind(keys[key]) == SentenceKind.PROSE)
            .filter(key -> profiles.stream().noneMatch(each -> covers(each, key, keys[key])))
            .limit(MOST_OMITTED)
            .mapToObj(key -> prepared.document().spans().get(keys[key]))
            .toList();
    return new Evidence(claims, omitted);
  }

  /** Returns SimRed's matrices, unless they would be too large to be of use. */
  static Optional<Similarities> similarities(List<SentenceProfile> profiles, DocumentIndex index) {
    if ((long) profiles.size() * (profiles.size() + index.size()) > MOST_CELLS) {
      return Optional.empty();
    }
    return Optional.of(
        Similarities.of(
            profiles.stream().map(SentenceProfile::vector).toArray(float[][]::new),
            IntStream.range(0, index.size()).mapToObj(index::vector).toArray(float[][]::new)));
  }

  private static Claim claim(
      SegmentedText summary, List<SentenceProfile> profiles, int nth, SegmentedText document) {
    SentenceProfile profile = profiles.get(nth);
    Span span = summary.spans().get(nth);
    boolean supported = profile.support() >= SupportEstimator.VERDICT;
    boolean related =
        supported || profile.grounding().get(Grounding.Input.COSINE_WITH_BEST) >= RELATED_COSINE;
    return new Claim(
        span,
        supported,
        profile.support(),
        related
            ? Arrays.stream(profile.grounding().sources()).mapToObj(document.spans()::get).toList()
            : List.of(),
        mentions(profile, span, summary.text()),
        IntStream.range(Math.max(0, nth - SignalMeter.WINDOW), nth)
            .filter(earlier -> repeats(profile, profiles.get(earlier)))
            .mapToObj(summary.spans()::get)
            .toList());
  }

  /** Moves mentions from the sentence with single spaces to the same words in the text as given. */
  private static List<Mention> mentions(SentenceProfile profile, Span sentence, String text) {
    List<Mention> found = profile.grounding().unsupported();
    if (found.isEmpty()) {
      return found;
    }
    String spaced = profile.tokens().text();
    int[] places = new int[spaced.length()];
    for (int i = 0, at = sentence.begin(); i < places.length; i++) {
      if (spaced.charAt(i) != ' ') {
        while (Words.isSpace(text.charAt(at))) {
          at++;
        }
        places[i] = at++;
      }
    }
    return found.stream()
        .map(
            mention ->
                new Mention(
                    mention.kind(),
                    new Span(places[mention.span().begin()], places[mention.span().end() - 1] + 1)))
        .toList();
  }

  private static boolean repeats(SentenceProfile sentence, SentenceProfile earlier) {
    return sentence.asserts()
        && (sentence.overlap(earlier) >= REPEATED_OVERLAP
            || sentence.cosine(earlier) >= REPEATED_COSINE);
  }

  private static boolean covers(SentenceProfile profile, int key, int sentence) {
    return profile.support() >= SupportEstimator.VERDICT
        && (profile.offer().keyCosines()[key] >= COVERED_COSINE
            || Arrays.stream(profile.grounding().sources()).anyMatch(source -> source == sentence));
  }
}
