package org.dkpro.reward.reward.grounded.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.internal.Interruption;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.text.SegmentedText;

/** Scores and explains summaries of one document. */
record GroundedJudge(
    PreparedDocument prepared, Scoring scoring, DocumentChecker verdicts, CitationChecker citations)
    implements Judge {
  /** A lone word is no summary, though it may answer a query. */
  private static final int FEWEST_WORDS = 2;

  private static final String NO_SUMMARY =
      "The summary states nothing, so it has the lowest scores.";

  @Override
  public SegmentedText document() {
    return prepared.document();
  }

  @Override
  public Judgement judge(SegmentedText summary) {
    return judgeAll(List.of(summary)).get(0);
  }

  @Override
  public List<Judgement> judgeAll(List<SegmentedText> summaries) {
    List<ReadSummary> read = prepared.read(summaries);
    List<List<ClaimCheck>> checks = verdicts.check(read);
    return IntStream.range(0, summaries.size())
        .mapToObj(
            i ->
                judge(
                    summaries.get(i),
                    read.get(i).after(checks.get(i)),
                    citations.check(summaries.get(i), read.get(i), checks.get(i))))
        .toList();
  }

  @Override
  public double score(int[] sentences) {
    List<SentenceProfile> claims = prepared.profiles(sentences);
    return saysNothing(claims)
        ? Scores.WORST
        : Scores.overall(scoring.heads(prepared), prepared.signalsOf(claims), 1);
  }

  @Override
  public float[] signals(int[] sentences) {
    return prepared.signals(sentences);
  }

  private Judgement judge(SegmentedText summary, ReadSummary read, CitationChecker.Findings found) {
    Interruption.check();
    EvidenceBuilder evidence =
        new EvidenceBuilder(
            summary, read, found.checks(), found.wrongCitations(), verdicts.readsMeaning());
    if (saysNothing(read.claims())) {
      return Scores.lowest().withEvidence(evidence.evidence()).withWarnings(List.of(NO_SUMMARY));
    }
    List<ClaimCheck> claimed =
        found.checks().stream().filter(check -> check.verdict() != Verdict.NO_CLAIM).toList();
    Judgement judgement =
        new Scores(
                scoring.heads(read.document()),
                scoring.cost(),
                read.signals(),
                claimed,
                verdicts.readsMeaning())
            .judgement()
            .withEvidence(evidence.evidence())
            .withWarnings(Limitations.of(read, verdicts.readsMeaning()));
    return evidence.similarities().map(judgement::withSimilarities).orElse(judgement);
  }

  private boolean saysNothing(List<SentenceProfile> claims) {
    if (!document().query().isEmpty()) {
      return claims.isEmpty();
    }
    for (SentenceProfile claim : claims) {
      if (claim.tokens().size() >= FEWEST_WORDS && claim.tokens().topics().length > 0) {
        return false;
      }
    }
    return claims.size() < FEWEST_WORDS
        || claims.stream().allMatch(claim -> claim.tokens().topics().length == 0);
  }
}
