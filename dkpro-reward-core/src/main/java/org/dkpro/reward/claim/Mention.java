package org.dkpro.reward.claim;

import org.dkpro.reward.text.Span;

/** Words of a claim that its document does not support, and where they lie. */
public record Mention(Kind kind, Span span) {
  /** What the words are. */
  public enum Kind {
    NUMBER,
    NAME,
    /** Any that a model has marked, unless they are a number. */
    WORDS,
    /**
     * A mark such as "[2]" that names a passage which does not support the claim, or is not there.
     */
    CITATION
  }
}
