package org.dkpro.reward.reward.grounded.internal;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SentenceKind;

/** What the three salience networks read of a document's sentences, words and bigrams. */
public final class SalienceInputs {
  /** How many of a sentence's inputs come before its vector. */
  public static final int SENTENCE_INPUTS = 22;

  static final int WORD_INPUTS = 20;
  static final int BIGRAM_INPUTS = 26;

  private static final int LEAD = 3;

  private final Article article;
  private final int[] places;

  public SalienceInputs(Article article) {
    this.article = article;
    // A sentence's place counts the prose before it, so that a title or byline changes nothing.
    places = new int[article.size()];
    for (int i = 1; i < places.length; i++) {
      boolean prose =
          article.text.kind(i - 1) == SentenceKind.PROSE && article.wording(i - 1).size() > 4;
      places[i] = article.text.position(i) == 0 ? 0 : places[i - 1] + (prose ? 1 : 0);
    }
  }

  /** Returns a row for each sentence. */
  public float[][] sentences() {
    float[][] lead =
        IntStream.range(0, article.size())
            .filter(i -> places[i] < LEAD)
            .mapToObj(article::vector)
            .toArray(float[][]::new);
    float[] opening = Vectors.unit(Vectors.mean(lead, article.centre.length));
    return IntStream.range(0, article.size())
        .mapToObj(i -> sentence(i, opening))
        .toArray(float[][]::new);
  }

  /** Returns the row of one distinct word, given the log-odds of each sentence. */
  public float[] word(int id, float[] sentenceScores) {
    int first = article.words.sentence(id, 0);
    Wording wording = article.wording(first);
    int at = article.words.offset(id, 0);
    Vocabulary.Entry entry = wording.entries[at];
    return gram(
        article.words,
        id,
        sentenceScores,
        entry.idf(),
        entry.keep(),
        entry.name(),
        flag(wording.content[at]),
        flag(wording.isNumber(at)),
        log(Math.min(12, wording.words[at].length())),
        flag(at > 0 && wording.couldBeName(at - 1)),
        flag(at + 1 < wording.size() && wording.couldBeName(at + 1)));
  }

  /** Returns the row of one distinct bigram, given the log-odds of each sentence and word. */
  public float[] bigram(int id, float[] sentenceScores, float[] wordScores) {
    Wording wording = article.wording(article.bigrams.sentence(id, 0));
    int at = article.bigrams.offset(id, 0);
    int left = article.words.id(wording.stems[at]);
    int right = article.words.id(wording.stems[at + 1]);
    float count = article.bigrams.count(id);
    return gram(
        article.bigrams,
        id,
        sentenceScores,
        wordScores[left],
        wordScores[right],
        Math.min(wordScores[left], wordScores[right]),
        count / article.words.count(left),
        count / article.words.count(right),
        wording.entries[at].idf(),
        wording.entries[at + 1].idf(),
        wording.entries[at].name(),
        wording.entries[at + 1].name(),
        flag(wording.content[at]),
        flag(wording.content[at + 1]),
        flag(wording.isNumber(at) || wording.isNumber(at + 1)),
        flag(wording.pausesBefore(at + 1)),
        article.reader.order().fit(wording, at + 1));
  }

  int distinctWords() {
    return article.words.size();
  }

  /** Returns the hash of each distinct word, by its number. */
  public long[] wordHashes() {
    return hashes(article.words, Wording::stems);
  }

  /** Returns the hash of each distinct bigram, by its number. */
  public long[] bigramHashes() {
    return hashes(article.bigrams, Wording::bigrams);
  }

  private long[] hashes(Grams grams, Function<Wording, long[]> of) {
    long[] hashes = new long[grams.size()];
    Arrays.setAll(
        hashes, id -> of.apply(article.wording(grams.sentence(id, 0)))[grams.offset(id, 0)]);
    return hashes;
  }

  private float[] sentence(int index, float[] opening) {
    Wording wording = article.wording(index);
    float size = Math.max(1, wording.size());
    float keep = 0;
    float frequency = 0;
    float fresh = 0;
    float recurring = 0;
    float names = 0;
    float numbers = 0;
    float content = 0;
    for (int i = 0; i < wording.size(); i++) {
      keep += wording.entries[i].keep();
      numbers += flag(wording.isNumber(i));
      if (wording.content[i]) {
        int id = article.words.id(wording.stems[i]);
        int count = article.words.count(id);
        content++;
        names += wording.entries[i].name();
        frequency += log(Math.min(count, 20));
        fresh += flag(count > 1 && article.words.sentence(id, 0) == index);
      }
    }
    for (long bigram : wording.bigrams) {
      recurring += flag(article.bigrams.count(article.bigrams.id(bigram)) > 1);
    }
    float[] vector = article.vector(index);
    float[] row = {
      1f / (1 + places[index]),
      depth(index),
      flag(places[index] == 0),
      (float) index / article.size(),
      log(Math.min(article.size(), 100)),
      log(Math.min(size, 80)),
      keep / size,
      frequency / size,
      fresh / size,
      recurring / size,
      names / size,
      numbers / size,
      content / size,
      Vectors.dot(vector, article.centre),
      Vectors.dot(vector, opening),
      index > 0 ? Vectors.dot(vector, article.vector(index - 1)) : 0,
      index + 1 < article.size() ? Vectors.dot(vector, article.vector(index + 1)) : 0,
      flag(Cues.isPersonal(wording)),
      flag(Cues.quotationMarks(wording) > 0),
      flag(Cues.leansBack(wording)),
      flag(Cues.hasLabel(wording) || Cues.pointsAtPicture(wording)),
      flag(article.text.kind(index) == SentenceKind.FURNITURE || wording.text.endsWith("?"))
    };
    return article.reader.encoder() == null ? row : Vectors.concat(row, vector);
  }

  private float[] gram(Grams grams, int id, float[] sentenceScores, float... own) {
    float best = Float.NEGATIVE_INFINITY;
    int bestAt = 0;
    float mass = 0;
    float early = 0;
    int inLead = 0;
    for (int k = 0; k < grams.count(id); k++) {
      int sentence = grams.sentence(id, k);
      if (sentenceScores[sentence] > best) {
        best = sentenceScores[sentence];
        bestAt = k;
      }
      mass += (float) Net.sigmoid(sentenceScores[sentence]);
      early += 1f / (1 + places[sentence]);
      inLead += places[sentence] < LEAD ? 1 : 0;
    }
    int first = grams.sentence(id, 0);
    int length = article.wording(grams.sentence(id, bestAt)).size();
    // The networks saw news articles, so counts in a far longer text are scaled to that length.
    float scale = Math.min(1, 1500f / article.length);
    float[] shared = {
      log(1 + (grams.count(id) - 1) * scale),
      flag(grams.count(id) == 1),
      best,
      sentenceScores[first],
      log(mass * scale + 0.01f),
      log(1 + Math.min(early, 4)),
      log(1 + Math.min(inLead, 4)),
      depth(first),
      log(Math.min(length, 80)),
      (float) grams.offset(id, bestAt) / length,
      log(1 + Math.min(grams.offset(id, bestAt), 60)),
      log(article.length * scale)
    };
    return Vectors.concat(shared, own);
  }

  private float depth(int sentence) {
    return log(1 + Math.min(places[sentence], 60));
  }

  private static float flag(boolean set) {
    return set ? 1 : 0;
  }

  private static float log(float value) {
    return (float) Math.log(value);
  }
}
