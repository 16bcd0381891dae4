package org.dkpro.reward.reward;

import java.util.List;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.text.Span;

/**
 * Why a summary scored as it did.
 *
 * @param claims one for each sentence of the summary, in order
 * @param omitted salient sentences of the document that the summary leaves out, most salient first
 */
public record Evidence(List<Claim> claims, List<Span> omitted) {
  public Evidence {
    claims = List.copyOf(claims);
    omitted = List.copyOf(omitted);
  }

  /**
   * One sentence of the summary, set against the document.
   *
   * @param span the sentence, in the summary
   * @param support how firmly the document supports it, from 0 to 1
   * @param sources the sentences of the document that it rests on, best first
   * @param unsupported the words in it that the document does not support
   * @param repeats the earlier sentences of the summary that it says again
   */
  public record Claim(
      Span span,
      Verdict verdict,
      double support,
      List<Span> sources,
      List<Mention> unsupported,
      List<Span> repeats) {
    public Claim {
      sources = List.copyOf(sources);
      unsupported = List.copyOf(unsupported);
      repeats = List.copyOf(repeats);
    }

    /** Whether the verdict {@linkplain Verdict#passes passes}. */
    public boolean supported() {
      return verdict.passes();
    }

    /** Whether it fails for a wrong citation alone. Its sources are then what does support it. */
    public boolean miscited() {
      return unsupported.stream().anyMatch(mention -> mention.kind() == Mention.Kind.CITATION);
    }
  }
}
