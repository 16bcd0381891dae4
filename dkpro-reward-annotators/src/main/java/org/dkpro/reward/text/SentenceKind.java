package org.dkpro.reward.text;

/** What a sentence is to a reader. Summaries are made of {@link #PROSE}. */
public enum SentenceKind {
  PROSE,
  /** A title or a section heading. */
  HEADING,
  /** A caption, byline, time stamp or call to click. */
  BOILERPLATE
}
