package org.dkpro.reward.salience.internal;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DiscourseCues;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.NgramIndex;
import org.dkpro.reward.analysis.internal.StemStatistics;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.text.SentenceKind;
import org.jspecify.annotations.Nullable;

/**
 * What the three salience networks read of a document's sentences, words and bigrams. Counts are
 * capped near the largest that training met, so that the networks never extrapolate.
 */
public final class SalienceInputs {
  /** How many inputs describe the whole document. */
  private static final int DOCUMENT_INPUTS = 5;

  /** How many say whether an n-gram is in a key sentence. They end its row. */
  private static final int KEY_INPUTS = 2;

  /** How many inputs a sentence's {@link #place} has. */
  public static final int PLACE_INPUTS = 25 + DOCUMENT_INPUTS + OutlineInputs.COUNT;

  /** How many of a sentence's inputs come before its vector. */
  public static final int SENTENCE_INPUTS = PLACE_INPUTS + 1;

  public static final int WORD_INPUTS = 20 + DOCUMENT_INPUTS + KEY_INPUTS;
  public static final int BIGRAM_INPUTS = 26 + DOCUMENT_INPUTS + KEY_INPUTS;

  private static final int LEAD = 3;

  // The lengths in words between which training had documents.
  private static final int SHORT_DOCUMENT = 100;
  private static final int LONG_DOCUMENT = 10_000;

  /** Counts in a text of more words are scaled to this length. */
  private static final float LONG_ARTICLE = 1500;

  private final DocumentIndex index;
  private final int[] places;
  private final float[] opening;
  private final float[] centralities;
  private final float[] document;

  private final float[][] rows;
  private final float[] meanVector;
  private final float[] keys;

  /** Where there is no {@code keyModel}, every sentence has even odds of being a key one. */
  public SalienceInputs(DocumentIndex index, @Nullable KeySentenceModel keyModel) {
    this.index = index;
    // A sentence's place counts the prose before it, so that a title or byline changes nothing.
    places = new int[index.size()];
    for (int i = 1; i < places.length; i++) {
      boolean prose =
          index.text().kind(i - 1) == SentenceKind.PROSE && index.tokens(i - 1).size() > 4;
      places[i] = index.text().position(i) == 0 ? 0 : places[i - 1] + (prose ? 1 : 0);
    }
    float[][] lead =
        IntStream.range(0, index.size())
            .filter(i -> places[i] < LEAD)
            .mapToObj(index::vector)
            .toArray(float[][]::new);
    opening = Vectors.unit(Vectors.mean(lead, index.centre().length));
    centralities = centralities(index);
    document =
        new float[] {
          log(Math.max(SHORT_DOCUMENT, Math.min(LONG_DOCUMENT, index.length()))),
          index.genre().spoken(),
          index.genre().personal(),
          flag(!index.analyzer().knowsWords()),
          (float)
              IntStream.range(0, index.size())
                  .filter(i -> places[i] < LEAD)
                  .mapToDouble(i -> centralities[i])
                  .average()
                  .orElse(0)
        };
    OutlineInputs outline = new OutlineInputs(index);
    rows = new float[index.size()][];
    Arrays.setAll(rows, i -> Vectors.concat(sentence(i), document, outline.of(i)));
    meanVector =
        Vectors.mean(
            IntStream.range(0, rows.length).mapToObj(index::vector).toArray(float[][]::new),
            index.centre().length);
    keys = new float[rows.length];
    for (int i = 0; keyModel != null && i < keys.length; i++) {
      keys[i] = keyModel.score(this, i);
    }
  }

  public DocumentIndex index() {
    return index;
  }

  /** Returns what a sentence is like and where it stands. Callers must not change it. */
  float[] place(int sentence) {
    return rows[sentence];
  }

  /** Returns the log-odds that a sentence is a key one. */
  float key(int sentence) {
    return keys[sentence];
  }

  /** Returns a sentence's vector less the mean of the document's. */
  float[] distinctiveVector(int sentence) {
    float[] vector = index.vector(sentence).clone();
    for (int i = 0; i < vector.length; i++) {
      vector[i] -= meanVector[i];
    }
    return learnedAxes(index, vector);
  }

  /** Networks read neither hashed words nor the multilingual encoder, whose axes are others. */
  static float[] learnedAxes(DocumentIndex index, float[] vector) {
    int size = index.analyzer().encoder() == null ? 0 : vector.length;
    return size > 0 && index.analyzer().knowsWords() ? vector : new float[size];
  }

  /** Returns a row for each sentence. */
  public float[][] sentences() {
    return IntStream.range(0, index.size())
        .mapToObj(
            i ->
                Vectors.concat(rows[i], new float[] {keys[i]}, learnedAxes(index, index.vector(i))))
        .toArray(float[][]::new);
  }

  /** Returns the row of one distinct word, given the log-odds of each sentence. */
  public float[] word(int id, float[] sentenceScores) {
    int first = index.words().sentence(id, 0);
    TokenizedSentence tokens = index.tokens(first);
    int at = index.words().offset(id, 0);
    StemStatistics.Entry entry = tokens.entries()[at];
    return gram(
        index.words(),
        id,
        sentenceScores,
        entry.idf(),
        entry.keep(),
        entry.name(),
        flag(tokens.content()[at]),
        flag(tokens.isNumber(at)),
        log(Math.min(12, tokens.words()[at].length())),
        flag(at > 0 && tokens.couldBeName(at - 1)),
        flag(at + 1 < tokens.size() && tokens.couldBeName(at + 1)));
  }

  /** Returns the row of one distinct bigram, given the log-odds of each sentence and word. */
  public float[] bigram(int id, float[] sentenceScores, float[] wordScores) {
    TokenizedSentence tokens = index.tokens(index.bigrams().sentence(id, 0));
    int at = index.bigrams().offset(id, 0);
    int left = index.words().id(tokens.stems()[at]);
    int right = index.words().id(tokens.stems()[at + 1]);
    float count = index.bigrams().count(id);
    return gram(
        index.bigrams(),
        id,
        sentenceScores,
        wordScores[left],
        wordScores[right],
        Math.min(wordScores[left], wordScores[right]),
        count / index.words().count(left),
        count / index.words().count(right),
        tokens.entries()[at].idf(),
        tokens.entries()[at + 1].idf(),
        tokens.entries()[at].name(),
        tokens.entries()[at + 1].name(),
        flag(tokens.content()[at]),
        flag(tokens.content()[at + 1]),
        flag(tokens.isNumber(at) || tokens.isNumber(at + 1)),
        flag(tokens.pausesBefore(at + 1)),
        index.analyzer().order().fit(tokens, at + 1));
  }

  int distinctWords() {
    return index.words().size();
  }

  /** Returns the hash of each distinct word, by its number. */
  public long[] wordHashes() {
    return hashes(index.words(), TokenizedSentence::stems);
  }

  /** Returns the hash of each distinct bigram, by its number. */
  public long[] bigramHashes() {
    return hashes(index.bigrams(), TokenizedSentence::bigrams);
  }

  private long[] hashes(NgramIndex grams, Function<TokenizedSentence, long[]> of) {
    long[] hashes = new long[grams.size()];
    Arrays.setAll(hashes, id -> of.apply(index.tokens(grams.sentence(id, 0)))[grams.offset(id, 0)]);
    return hashes;
  }

  private float[] sentence(int nth) {
    TokenizedSentence tokens = index.tokens(nth);
    float size = Math.max(1, tokens.size());
    float keep = 0;
    float frequency = 0;
    float fresh = 0;
    float recurring = 0;
    float names = 0;
    float numbers = 0;
    float content = 0;
    float rarity = 0;
    for (int i = 0; i < tokens.size(); i++) {
      keep += tokens.entries()[i].keep();
      numbers += flag(tokens.isNumber(i));
      if (tokens.content()[i]) {
        int id = index.words().id(tokens.stems()[i]);
        int count = index.words().count(id);
        content++;
        rarity += tokens.entries()[i].idf();
        names += tokens.entries()[i].name();
        frequency += log(Math.min(count, 20));
        fresh += flag(count > 1 && index.words().sentence(id, 0) == nth);
      }
    }
    for (long bigram : tokens.bigrams()) {
      recurring += flag(index.bigrams().count(index.bigrams().id(bigram)) > 1);
    }
    float[] vector = index.vector(nth);
    return new float[] {
      1f / (1 + places[nth]),
      depth(nth),
      flag(places[nth] == 0),
      (float) nth / index.size(),
      log(Math.min(index.size(), 100)),
      log(Math.min(size, 80)),
      keep / size,
      frequency / size,
      fresh / size,
      recurring / size,
      names / size,
      numbers / size,
      content / size,
      Vectors.dot(vector, index.centre()),
      Vectors.dot(vector, opening),
      nth > 0 ? Vectors.dot(vector, index.vector(nth - 1)) : 0,
      nth + 1 < index.size() ? Vectors.dot(vector, index.vector(nth + 1)) : 0,
      flag(DiscourseCues.isPersonal(tokens)),
      flag(DiscourseCues.quotationMarks(tokens) > 0),
      flag(DiscourseCues.leansBack(tokens)),
      flag(index.genre().hasCaptionLabel(tokens) || DiscourseCues.pointsAtPicture(tokens)),
      flag(index.text().kind(nth) == SentenceKind.BOILERPLATE || tokens.text().endsWith("?")),
      centralities[nth],
      rarity / size,
      1f / (index.size() - nth)
    };
  }

  private float[] gram(NgramIndex grams, int id, float[] sentenceScores, float... own) {
    float best = Float.NEGATIVE_INFINITY;
    int bestAt = 0;
    float mass = 0;
    float early = 0;
    int inLead = 0;
    float key = Float.NEGATIVE_INFINITY;
    float keyMass = 0;
    for (int k = 0; k < grams.count(id); k++) {
      int sentence = grams.sentence(id, k);
      if (sentenceScores[sentence] > best) {
        best = sentenceScores[sentence];
        bestAt = k;
      }
      mass += (float) SoftsignNetwork.sigmoid(sentenceScores[sentence]);
      key = Math.max(key, keys[sentence]);
      keyMass += (float) SoftsignNetwork.sigmoid(keys[sentence]);
      early += 1f / (1 + places[sentence]);
      inLead += places[sentence] < LEAD ? 1 : 0;
    }
    int first = grams.sentence(id, 0);
    int length = index.tokens(grams.sentence(id, bestAt)).size();
    float scale = Math.min(1, LONG_ARTICLE / index.length());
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
      log(index.length() * scale)
    };
    return Vectors.concat(shared, own, document, new float[] {key, log(keyMass * scale + 0.01f)});
  }

  /**
   * Returns each sentence's cosine with the centre as a standard score, which suits any encoder.
   */
  private static float[] centralities(DocumentIndex index) {
    double[] cosines =
        IntStream.range(0, index.size())
            .mapToDouble(i -> Vectors.dot(index.vector(i), index.centre()))
            .toArray();
    double mean = Arrays.stream(cosines).average().orElse(0);
    double spread =
        Math.sqrt(
            Arrays.stream(cosines).map(each -> (each - mean) * (each - mean)).average().orElse(0));
    float[] scores = new float[cosines.length];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = (float) ((cosines[i] - mean) / (spread + 0.01));
    }
    return scores;
  }

  private float depth(int sentence) {
    return log(1 + Math.min(places[sentence], 60));
  }

  static float flag(boolean set) {
    return set ? 1 : 0;
  }

  static float log(float value) {
    return (float) Math.log(value);
  }
}
