package org.dkpro.reward.salience.internal;

import static org.dkpro.reward.salience.internal.SalienceInputs.flag;
import static org.dkpro.reward.salience.internal.SalienceInputs.log;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DiscourseCues;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.Ranking;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.encoder.Ranker;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.text.Outline;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.language.internal.WordList;

/** What an {@link AnswerModel} reads of a query, and of each sentence as an answer to it. */
public final class AnswerInputs {
  public static final int SENTENCE_INPUTS = 40;

  /** How many of the query's inputs come before its vector. */
  public static final int QUERY_INPUTS = 7;

  /** The ranker reads only so many sentences, so that its work does not grow with the document. */
  private static final int RANKED = 48;

  /** The log-odds that the ranker gives to a passage on another subject. */
  private static final double IRRELEVANT = -11.5;

  // In sentences: how far a reply may follow its question, and a topic its announcement.
  private static final double REPLY = 2;
  private static final double TOPIC = 8;
  private static final double DISCUSSION = 40;

  /** So many sentences from its announcement on tell what a topic is about. */
  private static final int OPENING = 4;

  private static final int LONG_DOCUMENT = 1000;

  private final SalienceInputs salience;
  private final DocumentIndex index;
  private final QueryMatch match;
  private final float[] worth;
  private final double[] ranks;
  private final double topRank;

  /** The match and the rank together, from 0 to 1. */
  private final double[] strengths;

  private final int strongest;

  /** The direction of what follows the strongest match. */
  private final float[] discussion;

  private final double[] afterReply;
  private final double[] afterTopic;
  private final double[] beforeReply;
  private final double[] around;
  private final int addedByStrongest;
  private final float[] ofQuery;

  /** Takes the log-odds of each sentence in a summary with no query. */
  public AnswerInputs(SalienceInputs salience, float[] worth, QueryMatch match) {
    this.salience = salience;
    this.worth = worth;
    this.match = match;
    index = salience.index();
    ranks = ranks();
    topRank = Arrays.stream(ranks).max().orElse(0);
    strengths = new double[ranks.length];
    Arrays.setAll(
        strengths, i -> match.own()[i] * match.own()[i] * (1 + Math.exp(ranks[i] - topRank)) / 2);
    strongest = Ranking.top(strengths, 1)[0];
    discussion =
        Vectors.unit(
            Vectors.mean(
                IntStream.range(strongest, Math.min(index.size(), strongest + OPENING))
                    .mapToObj(index::vector)
                    .toArray(float[][]::new),
                index.centre().length));
    afterReply = faded(REPLY, 1, Math::max);
    afterTopic = faded(TOPIC, 1, Math::max);
    beforeReply = faded(REPLY, -1, Math::max);
    double[] earlier = faded(DISCUSSION, 1, Double::sum);
    double[] later = faded(DISCUSSION, -1, Double::sum);
    Arrays.setAll(earlier, i -> earlier[i] + later[i] + strengths[i]);
    around = QueryMatch.stretched(earlier);
    addedByStrongest = added(strongest);
    ofQuery = ofQuery();
  }

  public DocumentIndex index() {
    return index;
  }

  /** Returns the probability that a sentence is a key one, whatever the query. */
  public double key(int sentence) {
    return SoftsignNetwork.sigmoid(salience.key(sentence));
  }

  /** Returns how well a sentence, or one shortly before it, matches the query, from 0 to 1. */
  public double strength(int sentence) {
    return Math.max(strengths[sentence], afterTopic[sentence]);
  }

  public QueryMatch match() {
    return match;
  }

  public float[] sentence(int nth) {
    TokenizedSentence tokens = index.tokens(nth);
    TokenizedSentence query = match.query().tokens();
    long asked = Arrays.stream(tokens.topics()).filter(query::hasTopic).count();
    float key = (float) key(nth);
    int added = added(nth);
    Outline outline = index.text().outline();
    String section = outline.context(nth).section();
    return Vectors.concat(
        new float[] {
          (float) match.byWords()[nth],
          (float) match.cosines()[nth],
          (float) match.own()[nth],
          (float) match.shared()[nth],
          (float) ranks[nth],
          (float) Math.exp((ranks[nth] - topRank) / 2),
          (float) strengths[nth],
          nth > 0 ? (float) strengths[nth - 1] : 0,
          (float) afterReply[nth],
          (float) afterTopic[nth],
          (float) beforeReply[nth],
          (float) around[nth],
          key,
          (float) (key * afterTopic[nth]),
          (float) (key * strengths[nth]),
          worth[nth],
          Vectors.dot(index.vector(nth), index.vector(strongest)),
          flag(!section.isEmpty() && section.equals(outline.context(strongest).section())),
          flag(outline.block(nth).span().equals(outline.block(strongest).span())),
          shareOfQuery(section),
          shareOfQuery(index.text().speaker(nth)),
          asked / (query.topics().length + 1f),
          log(1f + added),
          takesUp(nth),
          (float) (afterTopic[nth] / (1 + addedByStrongest)),
          nth > strongest ? Vectors.dot(index.vector(nth), discussion) : 0,
          flag(
              nth > strongest && index.text().speaker(nth).equals(index.text().speaker(strongest))),
          (float) (strengths[nth] / (1 + added)),
          (float)
              (key
                  * Math.exp(-Math.abs(nth - strongest - TOPIC / 2) / TOPIC)
                  * flag(nth > strongest)),
          flag(OutlineInputs.asks(index, nth)),
          OutlineInputs.asks(index, nth - 1) ? (float) strengths[nth - 1] : 0,
          flag(index.text().kind(nth) != SentenceKind.PROSE),
          flag(tokens.hasNumber())
        },
        ofQuery);
  }

  /** Returns what tells a pointed question from a broad one. */
  public float[] query() {
    return Vectors.concat(ofQuery, SalienceInputs.learnedAxes(index, match.query().vector()));
  }

  private float[] ofQuery() {
    TokenizedSentence query = match.query().tokens();
    return new float[] {
      flag(IntStream.range(0, query.size()).anyMatch(i -> query.is(WordList.QUERY_WORDS, i))),
      flag(DiscourseCues.isOpenQuestion(query)),
      flag(query.text().endsWith("?")),
      (float) topRank,
      (float) match.cosines()[strongest],
      log(Math.min(LONG_DOCUMENT, index.size())),
      flag(index.analyzer().ranker() == null)
    };
  }

  /** Returns how closely a sentence takes up an earlier one that is on the query's topic. */
  private float takesUp(int nth) {
    return (float)
        IntStream.range((int) Math.max(0, nth - TOPIC), nth)
            .mapToDouble(i -> strength(i) * Vectors.dot(index.vector(i), index.vector(nth)))
            .max()
            .orElse(0);
  }

  /**
   * Counts a sentence's own content words that the query lacks. One that announces a topic has few.
   */
  private int added(int nth) {
    TokenizedSentence tokens = index.tokens(nth);
    return (int)
        IntStream.range(index.contextWords(nth), tokens.size())
            .filter(i -> tokens.content()[i] && !tokens.is(WordList.SMALL_TALK, i))
            .filter(i -> !match.query().tokens().hasTopic(tokens.stems()[i]))
            .count();
  }

  private float shareOfQuery(String label) {
    long[] topics =
        TokenizedSentence.of(label, index.text().language(), index.analyzer().vocabulary())
            .topics();
    return Arrays.stream(topics).filter(match.query().tokens()::hasTopic).count()
        / (float) Math.max(1, topics.length);
  }

  private double[] ranks() {
    double[] all = new double[index.size()];
    Arrays.fill(all, IRRELEVANT);
    Ranker ranker = index.analyzer().ranker();
    if (ranker != null) {
      double[] promise = new double[all.length];
      Arrays.setAll(promise, i -> match.own()[i] + match.shared()[i]);
      int[] read = Ranking.top(promise, RANKED);
      double[] ranked =
          ranker.rank(
              index.text().query(), Arrays.stream(read).mapToObj(index.text()::quote).toList());
      for (int i = 0; i < read.length; i++) {
        all[read[i]] = ranked[i];
      }
    }
    return all;
  }

  /** Returns what is left at each sentence of the strengths before it, in a direction. */
  private double[] faded(double reach, int direction, DoubleBinaryOperator combine) {
    double[] left = new double[strengths.length];
    double carried = 0;
    for (int i = direction > 0 ? 0 : left.length - 1; i >= 0 && i < left.length; i += direction) {
      left[i] = carried;
      carried = combine.applyAsDouble(carried * Math.exp(-1 / reach), strengths[i]);
    }
    return left;
  }
}
