package org.dkpro.reward.claim;

import java.util.List;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.Language;

/**
 * Decides whether a document supports claims. A grounded reward asks it about each sentence of a
 * summary that is no copy, without its markup and after any context that it needs, such as its
 * heading. Implementations are safe for use by several threads.
 */
@FunctionalInterface
public interface ClaimChecker {
  /** A checker that has read one document. It is for one thread at a time. */
  @FunctionalInterface
  interface Prepared {
    /**
     * Returns one finding for each claim, in order.
     *
     * @param language that of the claims, which need not be the document's
     */
    List<ClaimCheck> check(List<String> claims, Language language);
  }

  /** Does the work that all claims about a document share. The document has a sentence or more. */
  Prepared prepare(SegmentedText document);

  /** Names all that the findings depend on. Stored results are reused under the same signature. */
  default String signature() {
    return getClass().getName();
  }
}
