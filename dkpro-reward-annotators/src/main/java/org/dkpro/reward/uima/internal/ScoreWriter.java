package org.dkpro.reward.uima.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.apache.uima.jcas.cas.FloatArray;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.jcas.tcas.Annotation;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.reward.Contribution;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Similarities;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.type.AspectScore;
import org.dkpro.reward.type.Claim;
import org.dkpro.reward.type.MetricScore;
import org.dkpro.reward.type.OmittedSentence;
import org.dkpro.reward.type.RewardScore;
import org.dkpro.reward.type.ScoreContribution;
import org.dkpro.reward.type.SimRedMatrices;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.type.SupportingSentence;
import org.dkpro.reward.type.UnsupportedMention;
import org.jspecify.annotations.Nullable;

/** Writes what one reward makes of one summary of a passage. {@link ScoreReader} reads it back. */
public final class ScoreWriter {
  private final Passage passage;
  private final Summary summary;
  private final String reward;

  public ScoreWriter(Passage passage, Summary summary, String reward) {
    this.passage = passage;
    this.summary = summary;
    this.reward = XmlText.legal(reward);
  }

  /** Removes all that a reward has said in a CAS. */
  public static void remove(JCas document, String reward) {
    Set<String> name = Set.of(XmlText.legal(reward));
    Annotations.remove(document, RewardScore._FeatName_reward, name);
    for (JCas view : SummaryViews.views(document)) {
      Annotations.remove(view, Claim._FeatName_reward, name);
    }
  }

  /** Adds a summary's metrics, in place of any of the same names. */
  public static void metrics(Summary summary, Map<String, Double> metrics) {
    Annotations.about(summary, MetricScore.class).stream()
        .filter(old -> metrics.containsKey(old.getMetric()))
        .forEach(MetricScore::removeFromIndexes);
    metrics.forEach(
        (name, value) -> {
          var score =
              Annotations.of(
                  summary,
                  new MetricScore(summary.getJCas(), summary.getBegin(), summary.getEnd()));
          score.setMetric(name);
          score.setValue(value.floatValue());
          score.addToIndexes();
        });
  }

  /** Adds the score, its rank, its aspects and its evidence. */
  public void judgement(SummaryResult result, String signature) {
    Judgement judgement = result.judgement();
    RewardScore score = passage.annotate(own(new RewardScore(passage.view())));
    score.setSignature(XmlText.legal(signature));
    score.setValue((float) judgement.value());
    score.setRank(result.rank());
    score.setPasses(judgement.passes().orElse(false));
    if (!judgement.warnings().isEmpty()) {
      score.setWarnings(
          StringArray.create(
              passage.view(),
              judgement.warnings().stream().map(XmlText::legal).toArray(String[]::new)));
    }
    for (var entry : judgement.aspects().entrySet()) {
      AspectScore aspect = passage.annotate(own(new AspectScore(passage.view())));
      aspect.setAspect(entry.getKey().label());
      aspect.setValue(entry.getValue().floatValue());
    }
    judgement.evidence().ifPresent(this::evidence);
    judgement
        .explanation()
        .ifPresent(
            explanation -> {
              explanation.overall().forEach(part -> contribution(null, part));
              explanation
                  .aspects()
                  .forEach(
                      (aspect, parts) -> parts.forEach(part -> contribution(aspect.label(), part)));
            });
  }

  private void contribution(@Nullable String aspect, Contribution part) {
    ScoreContribution contribution = passage.annotate(own(new ScoreContribution(passage.view())));
    contribution.setAspect(aspect);
    contribution.setSignal(XmlText.legal(part.signal()));
    contribution.setEffect((float) part.effect());
  }

  public void matrices(Similarities similarities) {
    SimRedMatrices matrices = passage.annotate(own(new SimRedMatrices(passage.view())));
    float[][] similarity = similarities.similarity();
    matrices.setSummarySentences(similarity.length);
    matrices.setDocumentSentences(
        similarity.length == 0 ? passage.text().size() : similarity[0].length);
    matrices.setSimilarity(FloatArray.create(passage.view(), Vectors.concat(similarity)));
    matrices.setRedundancy(
        FloatArray.create(passage.view(), Vectors.concat(similarities.redundancy())));
  }

  private void evidence(Evidence evidence) {
    JCas view = SummaryViews.view(summary);
    Map<Span, Claim> earlier = new HashMap<>();
    int place = 0;
    for (Evidence.Claim found : evidence.claims()) {
      Claim claim = new Claim(view, found.span().begin(), found.span().end());
      claim.setReward(reward);
      claim.setSupported(found.supported());
      claim.setVerdict(found.verdict().label());
      claim.setSupport((float) found.support());
      claim.setSources(sources(++place, found.sources()));
      Claim[] repeats =
          found.repeats().stream().map(earlier::get).filter(Objects::nonNull).toArray(Claim[]::new);
      claim.setRepeats(FSArray.create(view, repeats));
      claim.addToIndexes();
      earlier.put(found.span(), claim);
      for (Mention mention : found.unsupported()) {
        var marked = new UnsupportedMention(view, mention.span().begin(), mention.span().end());
        marked.setReward(reward);
        marked.setKind(Labels.of(mention.kind()));
        marked.addToIndexes();
      }
    }
    int rank = 0;
    for (Span span : evidence.omitted()) {
      OmittedSentence omitted = passage.annotate(own(new OmittedSentence(passage.view())), span);
      omitted.setRank(++rank);
    }
  }

  private FSArray<SupportingSentence> sources(int claim, List<Span> spans) {
    FSArray<SupportingSentence> sources = new FSArray<>(passage.view(), spans.size());
    for (int i = 0; i < spans.size(); i++) {
      var source = passage.annotate(own(new SupportingSentence(passage.view())), spans.get(i));
      source.setClaim(claim);
      source.setRank(i + 1);
      sources.set(i, source);
    }
    return sources;
  }

  private <T extends Annotation> T own(T annotation) {
    return Annotations.set(
        Annotations.of(summary, annotation), RewardScore._FeatName_reward, reward);
  }
}
