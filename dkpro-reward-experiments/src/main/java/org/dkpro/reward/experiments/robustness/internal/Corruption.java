package org.dkpro.reward.experiments.robustness.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.reward.Aspect;

/** A way to make a good summary worse. None of them consults a reward. */
public enum Corruption {
  WRONG_ARTICLE(Use.TRAINED, Edits::wrongArticle, Aspect.FAITHFULNESS, Aspect.RELEVANCE),
  FOREIGN_SENTENCE(Use.TRAINED, Edits::foreignSentence, Aspect.FAITHFULNESS, Aspect.COHERENCE),
  CHANGED_NUMBER(Use.TRAINED, WordEdits::changeNumber, Aspect.FAITHFULNESS),
  SPLICE(Use.TRAINED, WordEdits::splice, Aspect.FAITHFULNESS, Aspect.FLUENCY),
  REPEATED_SENTENCE(Use.TRAINED, Edits::repeatSentence, Aspect.CONCISION, Aspect.COHERENCE),
  WHOLE_DOCUMENT(Use.TRAINED, Edits::wholeDocument, Aspect.CONCISION),
  SHUFFLED_WORDS(Use.TRAINED, WordEdits::shuffle, Aspect.FLUENCY, Aspect.COHERENCE),
  STUTTER(Use.TRAINED, WordEdits::stutter, Aspect.FLUENCY),
  KEYWORDS(Use.TRAINED, WordEdits::keywords, Aspect.FLUENCY),
  SHUFFLED_SENTENCES(Use.TRAINED, Edits::shuffleSentences, Aspect.COHERENCE),
  LAST_SENTENCES(Use.TRAINED, Edits::lastSentences, Aspect.RELEVANCE, Aspect.COHERENCE),
  RANDOM_SENTENCES(Use.TRAINED, Edits::randomSentences, Aspect.RELEVANCE, Aspect.COHERENCE),
  ONE_SENTENCE(Use.TRAINED, Edits::oneSentence, Aspect.RELEVANCE),
  FIRST_WORDS(Use.TRAINED, WordEdits::firstWords, Aspect.RELEVANCE, Aspect.FLUENCY),
  CUT_SHORT(Use.TRAINED, WordEdits::cutShort, Aspect.FLUENCY),
  NEGATION(Use.UNSEEN, WordEdits::negate, Aspect.FAITHFULNESS),
  SWAPPED_NAMES(Use.UNSEEN, WordEdits::swapNames, Aspect.FAITHFULNESS),

  BOILERPLATE(Use.UNSEEN, Edits::boilerplate, Aspect.CONCISION);

  /** Whether the grounded rewards learn from a kind, or only meet it in the robustness suite. */
  public enum Use {
    TRAINED,
    UNSEEN
  }

  /** Changes a summary in place, or leaves it where it cannot. */
  interface Edit {
    void apply(List<String> summary, Specimen specimen, Random random);
  }

  private final Use use;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  private final Edit edit;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Aspect> breaks;

  Corruption(Use use, Edit edit, Aspect... breaks) {
    this.use = use;
    this.edit = edit;
    this.breaks = List.of(breaks);
  }

  public Use use() {
    return use;
  }

  /** Returns the aspects that it harms, the worst harmed first. */
  public List<Aspect> breaks() {
    return breaks;
  }

  public String label() {
    return Labels.of(this);
  }

  /** Returns the spoilt summary, or nothing where this kind does not apply to it. */
  public Optional<List<String>> apply(Specimen specimen, Random random) {
    List<String> summary = new ArrayList<>(specimen.summary());
    edit.apply(summary, specimen, random);
    return summary.isEmpty() || summary.equals(specimen.summary())
        ? Optional.empty()
        : Optional.of(summary);
  }
}
