package org.dkpro.reward.reward.grounded.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Evidence.Claim;
import org.dkpro.reward.reward.Evidence.Mention;
import org.dkpro.reward.reward.Similarities;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;

/** Puts a summary's profiles into the terms of {@link Evidence}. */
final class Explanation {
  private static final double REPEATED_OVERLAP = 0.7;
  private static final double REPEATED_COSINE = 0.85;

  /**
   * A source that is less close than this is only the least unrelated sentence, and is not named.
   */
  private static final double RELATED_COSINE = 0.35;

  private static final double COVERED_COSINE = 0.7;
  private static final int KEY_SENTENCES = 5;
  private static final int MOST_OMITTED = 3;
  private static final long MOST_CELLS = 1_000_000;

  private Explanation() {}

  static Evidence of(SegmentedText summary, List<Profile> profiles, Reading reading) {
    List<Claim> claims =
        IntStream.range(0, profiles.size())
            .mapToObj(i -> claim(summary, profiles, i, reading.document()))
            .toList();
    int[] keys = reading.expectation.keySentences;
    List<Span> omitted =
        IntStream.range(0, Math.min(KEY_SENTENCES, keys.length))
            .filter(key -> reading.article.text.kind(keys[key]) == SentenceKind.PROSE)
            .filter(key -> profiles.stream().noneMatch(each -> covers(each, key, keys[key])))
            .limit(MOST_OMITTED)
            .mapToObj(key -> reading.document().spans().get(keys[key]))
            .toList();
    return new Evidence(claims, omitted);
  }

  /** Returns SimRed's matrices, unless they would be too large to be of use. */
  static Optional<Similarities> similarities(List<Profile> profiles, Article article) {
    if ((long) profiles.size() * (profiles.size() + article.size()) > MOST_CELLS) {
      return Optional.empty();
    }
    return Optional.of(
        Similarities.of(
            profiles.stream().map(Profile::vector).toArray(float[][]::new),
            IntStream.range(0, article.size()).mapToObj(article::vector).toArray(float[][]::new)));
  }

  private static Claim claim(
      SegmentedText summary, List<Profile> profiles, int index, SegmentedText document) {
    Profile profile = profiles.get(index);
    Span span = summary.spans().get(index);
    boolean supported = profile.support() >= Support.VERDICT;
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
        IntStream.range(Math.max(0, index - Signals.WINDOW), index)
            .filter(earlier -> repeats(profile, profiles.get(earlier)))
            .mapToObj(summary.spans()::get)
            .toList());
  }

  /** Moves mentions from the sentence with single spaces to the same words in the text as given. */
  private static List<Mention> mentions(Profile profile, Span sentence, String text) {
    List<Mention> found = profile.grounding().unsupported();
    if (found.isEmpty()) {
      return found;
    }
    String spaced = profile.wording().text;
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

  private static boolean repeats(Profile sentence, Profile earlier) {
    return sentence.asserts()
        && (sentence.overlap(earlier) >= REPEATED_OVERLAP
            || sentence.cosine(earlier) >= REPEATED_COSINE);
  }

  private static boolean covers(Profile profile, int key, int sentence) {
    return profile.support() >= Support.VERDICT
        && (profile.offer().keyCosines()[key] >= COVERED_COSINE
            || Arrays.stream(profile.grounding().sources()).anyMatch(source -> source == sentence));
  }
}
