package org.dkpro.reward.experiments.robustness.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/** The corruptions that add, drop or move whole sentences. */
public final class Edits {
  private static final int LEAD = 3;

  /** Below this, a document's last sentences or all of them are not plainly a worse summary. */
  private static final int FEWEST_SENTENCES = 9;

  private static final List<String> BOILERPLATE =
      List.of(
          "This is a developing story and will be updated as more information becomes available.",
          "Sign up for our newsletter to get the latest news every morning.",
          "It is important to note that there are many different perspectives on this issue.",
          "Only time will tell what happens next.",
          "The situation has attracted a great deal of attention.",
          "Thank you for reading, and please share this with your friends.",
          "Experts say that there are several factors to consider.",
          "All in all, this is a very interesting and significant event.");

  private Edits() {}

  static void wrongArticle(List<String> summary, Specimen specimen, Random random) {
    replace(summary, specimen.foreign());
  }

  static void foreignSentence(List<String> summary, Specimen specimen, Random random) {
    if (!specimen.foreign().isEmpty()) {
      summary.add(1 + random.nextInt(summary.size()), any(specimen.foreign(), random));
    }
  }

  static void repeatSentence(List<String> summary, Specimen specimen, Random random) {
    summary.add(1 + random.nextInt(summary.size()), any(summary, random));
  }

  static void wholeDocument(List<String> summary, Specimen specimen, Random random) {
    if (specimen.document().size() >= FEWEST_SENTENCES) {
      replace(summary, specimen.document().sentences());
    }
  }

  /** Moves the opening sentence back, and shuffles the rest. */
  static void shuffleSentences(List<String> summary, Specimen specimen, Random random) {
    if (summary.size() > 1) {
      String first = summary.remove(0);
      Collections.shuffle(summary, random);
      summary.add(1 + random.nextInt(summary.size()), first);
    }
  }

  static void lastSentences(List<String> summary, Specimen specimen, Random random) {
    int size = specimen.document().size();
    if (size >= FEWEST_SENTENCES) {
      replace(summary, specimen.document().sentences().subList(size - LEAD, size));
    }
  }

  /** Takes sentences from after the lead, in order, up to about the summary's length. */
  static void randomSentences(List<String> summary, Specimen specimen, Random random) {
    SegmentedText document = specimen.document();
    if (document.size() < FEWEST_SENTENCES) {
      return;
    }
    List<Integer> pool = new ArrayList<>(IntStream.range(LEAD, document.size()).boxed().toList());
    Collections.shuffle(pool, random);
    int room = summary.stream().mapToInt(Words::count).sum();
    TreeSet<Integer> taken = new TreeSet<>();
    for (int sentence : pool) {
      if (taken.isEmpty() || document.words(sentence) < 2 * room) {
        taken.add(sentence);
        room -= document.words(sentence);
      }
    }
    replace(summary, taken.stream().map(document::sentence).toList());
  }

  static void oneSentence(List<String> summary, Specimen specimen, Random random) {
    if (summary.size() >= LEAD) {
      replace(summary, List.of(any(summary, random)));
    }
  }

  static void boilerplate(List<String> summary, Specimen specimen, Random random) {
    summary.add(any(BOILERPLATE, random));
  }

  /** Draws one of the choices. */
  public static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static void replace(List<String> summary, List<String> sentences) {
    summary.clear();
    summary.addAll(sentences);
  }
}
