package org.dkpro.reward.reward.grounded.internal;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.internal.Phrasing;

/**
 * What is wrong with one sentence as a piece of writing.
 *
 * @param unknownMarks marks that stand for a word which its writer did not know
 * @param fragment whether it is too short for a sentence, or ends where none can
 * @param unfinished how surely it stops before its end
 * @param repeats content words that it says again, unless it is a copy
 * @param stutters words and pairs of words that are said twice in a row
 * @param strayMarks brackets with no partner, and punctuation that is doubled or adrift
 * @param disorder how unlike English its uncopied pairs of words are, summed
 * @param bare how far it falls short of the function words that a sentence has
 * @param leansBack whether it needs the sentence before it
 * @param looseQuote whether it is someone's words, cut from their setting
 * @param furniture whether it is a heading, caption, byline or the like
 * @param surnames the stems of the names that it gives in part, and the document first gave whole
 */
record Form(
    int unknownMarks,
    boolean fragment,
    double unfinished,
    int repeats,
    int stutters,
    int strayMarks,
    double disorder,
    double bare,
    boolean leansBack,
    boolean looseQuote,
    boolean furniture,
    long[] surnames) {

  private static final List<String> UNKNOWN = List.of("▃", "\uFFFD", "<unk>", "[unk]", "@entity");
  private static final Pattern STRAY = Pattern.compile("[,;:] ?[,;:.]|\\w [,;.](?: |$)|^[,;:.]");
  private static final int SHORTEST = 4;
  private static final double FEWEST_FUNCTION_WORDS = 0.15;

  /** The order of two words is doubtful where they go together no more than this. */
  private static final double NATURAL_FIT = 0.3;

  static Form of(Wording sentence, Grounding grounding, Article article) {
    String folded = sentence.text.toLowerCase(Locale.ROOT);
    int size = sentence.size();
    int functionWords = size - sentence.contentWords();
    boolean copiedFurniture =
        grounding.verbatim()
            && (article.text.kind(grounding.sources()[0]) != SentenceKind.PROSE
                || Cues.hasLabel(sentence));
    return new Form(
        UNKNOWN.stream().mapToInt(mark -> StringUtils.countMatches(folded, mark)).sum(),
        size < SHORTEST || Phrasing.needsSequel(sentence.words[size - 1]) || folded.endsWith(",."),
        grounding.isRewritten() ? unfinished(grounding, article) : 0,
        grounding.isRewritten() ? repeats(grounding.claim()) : 0,
        stutters(sentence, article),
        strays(folded)
            + Math.abs(
                StringUtils.countMatches(folded, "(") - StringUtils.countMatches(folded, ")")),
        grounding.verbatim() ? 0 : disorder(grounding.claim(), article),
        Math.max(0, FEWEST_FUNCTION_WORDS * size - functionWords - 0.5),
        Cues.leansBack(grounding.claim()),
        Cues.isLooseQuote(sentence),
        copiedFurniture || Cues.pointsAtPicture(sentence),
        surnames(sentence, article));
  }

  /** Counts the matches of {@link #STRAY}, which is slow, where a mark follows no word. */
  private static int strays(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (isMark(text.charAt(i))
          && (i == 0 || text.charAt(i - 1) == ' ' || isMark(text.charAt(i - 1)))) {
        return (int) STRAY.matcher(text).results().count();
      }
    }
    return 0;
  }

  private static boolean isMark(char c) {
    return c == ',' || c == ';' || c == ':' || c == '.';
  }

  private static double unfinished(Grounding grounding, Article article) {
    Wording claim = grounding.claim();
    double oddEnding = Math.max(0, -article.reader.order().fit(claim, claim.size()) / 2);
    return Math.min(1, grounding.copying().cutShort() + oddEnding * oddEnding);
  }

  private static int repeats(Wording claim) {
    return claim.contentWords() - claim.topics.length;
  }

  private static long[] surnames(Wording sentence, Article article) {
    LongSet surnames = new LongLinkedOpenHashSet(4);
    for (int i = 0; i < sentence.size(); i++) {
      if (endsName(sentence, i)
          && !followsName(sentence, i)
          && isIntroducedWhole(article.words.id(sentence.stems[i]), article)) {
        surnames.add(sentence.stems[i]);
      }
    }
    return surnames.toLongArray();
  }

  private static boolean isIntroducedWhole(int word, Article article) {
    if (word < 0) {
      return false;
    }
    Wording first = article.wording(article.words.sentence(word, 0));
    int at = article.words.offset(word, 0);
    return endsName(first, at) && followsName(first, at);
  }

  private static boolean endsName(Wording sentence, int i) {
    return sentence.couldBeName(i)
        && (sentence.pausesBefore(i + 1) || !sentence.couldBeName(i + 1));
  }

  private static boolean followsName(Wording sentence, int i) {
    return !sentence.pausesBefore(i)
        && sentence.couldBeName(i - 1)
        && sentence.words[i - 1].length() > 3;
  }

  private static int stutters(Wording sentence, Article article) {
    int stutters = 0;
    for (int i = 1; i < sentence.size(); i++) {
      boolean word = sentence.stems[i] == sentence.stems[i - 1] && !sentence.isNumber(i);
      boolean phrase =
          i < sentence.bigrams.length
              && ((i >= 2 && sentence.bigrams[i] == sentence.bigrams[i - 2])
                  || (i >= 3 && sentence.bigrams[i] == sentence.bigrams[i - 3]));
      stutters += (word || phrase) && !article.bigrams.contains(sentence.bigrams[i - 1]) ? 1 : 0;
    }
    return stutters;
  }

  private static double disorder(Wording claim, Article article) {
    double disorder = 0;
    for (int i = 0; i <= claim.size() && claim.size() > 0; i++) {
      boolean inner = i > 0 && i < claim.size();
      if (!inner || !article.bigrams.contains(claim.bigrams[i - 1])) {
        double misfit = (inner ? NATURAL_FIT : -1) - article.reader.order().fit(claim, i);
        disorder += Math.max(0, misfit);
      }
    }
    return disorder;
  }
}
