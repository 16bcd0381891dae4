package org.dkpro.reward.experiments.training.grounded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.dkpro.reward.Progress;
import org.dkpro.reward.experiments.robustness.internal.Corruption;
import org.dkpro.reward.experiments.training.internal.softsign.Calibration;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.experiments.training.internal.softsign.Fitting;
import org.dkpro.reward.experiments.training.internal.softsign.NetworkShape;
import org.dkpro.reward.model.Epoch;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.grounded.internal.FeatureExtractor;
import org.dkpro.reward.reward.grounded.internal.PreparedDocument;
import org.dkpro.reward.reward.grounded.internal.ScoringNetworks;
import org.dkpro.reward.reward.grounded.internal.Signal;
import org.jspecify.annotations.Nullable;

/**
 * Fits the overall head and the aspects' heads to ratings, corruptions, written summaries and
 * ranked extracts.
 */
final class HeadTrainer {
  private static final int CORRUPTED_ARTICLES = 300;
  private static final int ROUNDS = 3;
  private static final int UNITS = 16;
  private static final int STEPS = 1600;
  private static final int ADAPTING_STEPS = 800;
  private static final int ASPECT_STEPS = 250;
  private static final double DECAY = 1e-5;
  private static final double ASPECT_DECAY = 2e-3;

  // The weight of each kind of example in the overall loss, where people's ratings have 1.
  private static final double CORRUPTION_WEIGHT = 0.6;
  private static final double COPY_WEIGHT = 0.3;
  private static final double EXTRACT_WEIGHT = 2;
  private static final double USELESS_SUMMARY_WEIGHT = 0.2;
  private static final double USELESS_ANSWER_WEIGHT = 1.5;
  private static final double PADDED_WEIGHT = 0.06;
  private static final double OWN_EXTRACT_WEIGHT = 0.1;

  /** That of good and useless summaries in setting the scale. */
  private static final double SCALE_WEIGHT = 2;

  // The same for an aspect's loss, where its corruptions have 1.
  private static final double POINT_WEIGHT = 3;
  private static final double RELEVANCE_WEIGHT = 30;
  private static final double VERBATIM_WEIGHT = 10;

  // Ratings and ROUGE are noisy, where a corruption is certain.
  private static final double SHARPNESS = 0.2;
  private static final double ASPECT_SHARPNESS = 0.4;

  /** A useless summary must lose by so wide a margin that one doubtful claim cannot close it. */
  private static final double MARGIN = 0.3;

  /**
   * People mind more what the summary of a short text leaves out than any pair here shows. This was
   * chosen on the tuning rows of DialSummEval, whose licence bars learning from them.
   */
  private static final float COMPLETENESS_WEIGHT = 3;

  /** These are faithful by being copies, and must lose all the same. */
  private static final Set<Corruption> COPIES =
      EnumSet.of(Corruption.LAST_SENTENCES, Corruption.RANDOM_SENTENCES);

  /** The names under which people's ratings of each aspect are found. */
  private static final Map<Aspect, List<String>> RATINGS =
      Map.of(
          Aspect.FAITHFULNESS, List.of("faithfulness", "consistency"),
          Aspect.RELEVANCE, List.of("relevance"),
          Aspect.CONCISION, List.of("concision", "redundancy"),
          Aspect.FLUENCY, List.of("fluency", "grammar"),
          Aspect.COHERENCE, List.of("coherence", "clarity", "focus"));

  private final GroundedRecipe recipe;
  private final boolean checked;
  private final boolean ofAnswers;
  private final @Nullable ScoringNetworks start;
  private final Progress progress;
  private final Fitting fitting;
  private final Random random;
  private final CorruptedPairs corrupted = new CorruptedPairs();
  private final WrittenPairs written = new WrittenPairs();
  private final Examples ranked = new Examples();
  private final Examples relevance = new Examples();
  private final List<PreparedDocument> documents = new ArrayList<>();
  private final List<ExtractPairs> extracts = new ArrayList<>();
  private final List<Epoch> curve = new ArrayList<>();

  /** Where a model will have {@code checked} the claims, likeness to the document is left to it. */
  HeadTrainer(
      GroundedRecipe recipe,
      boolean checked,
      boolean ofAnswers,
      @Nullable ScoringNetworks start,
      Fitting fitting,
      Progress progress) {
    this.recipe = recipe;
    this.checked = checked;
    this.ofAnswers = ofAnswers;
    this.start = start;
    this.fitting = fitting;
    this.progress = progress;
    random = new Random(fitting.seed());
  }

  /** Makes corruptions and ranked extracts of these documents. */
  void study(List<TrainingDocument> entries, FeatureExtractor extractor) {
    List<String> foreign = List.of();
    for (int nth = 0; nth < entries.size(); nth++) {
      progress.update("Making pairs", nth, entries.size());
      TrainingDocument entry = entries.get(nth);
      PreparedDocument prepared = extractor.prepare(entry.document());
      if (prepared.expectsAnswer() != ofAnswers) {
        continue;
      }
      ExtractPairs pairs = new ExtractPairs(entry, prepared);
      int[] salient = pairs.salient(random);
      pairs.addAround(salient, ranked, random);
      pairs.addRelevance(salient, relevance, random);
      if (!entry.useless().isEmpty()) {
        written.add(entry, prepared);
      }
      if (nth % Math.max(1, entries.size() / CORRUPTED_ARTICLES) == 0) {
        // References teach that a paraphrase is no fault, and extracts that a copy can have faults.
        boolean reference = !entry.references().isEmpty() && random.nextInt(3) > 0;
        List<String> good =
            (reference ? entry.references().get(0) : entry.document().extract(salient)).sentences();
        corrupted.add(prepared, good, foreign, new Random(fitting.seed() + 7919L * nth));
        foreign = good;
      }
      documents.add(prepared);
      extracts.add(pairs);
    }
    progress.update("Making pairs", entries.size(), entries.size());
  }

  /** Fits the overall head, and those of these aspects. */
  ScoringNetworks fit(RatedPairs rated, RatedPairs validation, String rating, Set<Aspect> wanted) {
    Examples ratings = use(GroundedRecipe.Pairs.RATINGS, rated.pairs(rating));
    // People order their sentences freely, so only coherence learns from a shuffle of them.
    Examples corruptions =
        use(
            GroundedRecipe.Pairs.CORRUPTIONS,
            corrupted.pairs(
                kind ->
                    kind != Corruption.SHUFFLED_SENTENCES
                        && !(checked && kind.breaks().equals(List.of(Aspect.FAITHFULNESS)))));
    // Salience knows what a place in the document is worth in each genre. An adapted head keeps all
    // its inputs.

    NetworkShape shape =
        shape(
            signal ->
                start != null
                    || (signal != Signal.LATE_START
                        && !(ofAnswers && (signal == Signal.VERBATIM || signal == Signal.LONG_COPY))
                        && !(checked && signal.favoursCopies())),
            UNITS,
            start == null ? STEPS : ADAPTING_STEPS,
            DECAY);
    int rounds = recipe.pairs().contains(GroundedRecipe.Pairs.EXTRACTS) ? ROUNDS : 1;
    int fits = rounds + wanted.size();
    SoftsignNetwork overall;
    while (true) {
      progress.update("Fitting heads", curve.size(), fits);
      Examples all =
          new Examples()
              .with(ratings, 1, SHARPNESS)
              .with(corruptions, CORRUPTION_WEIGHT)
              .with(
                  use(GroundedRecipe.Pairs.WRITTEN, written.overUseless()),
                  ofAnswers ? USELESS_ANSWER_WEIGHT : USELESS_SUMMARY_WEIGHT,
                  MARGIN)
              .with(use(GroundedRecipe.Pairs.WRITTEN, written.overPadded()), PADDED_WEIGHT)
              .with(use(GroundedRecipe.Pairs.WRITTEN, written.overExtracts()), OWN_EXTRACT_WEIGHT)
              .with(
                  use(GroundedRecipe.Pairs.CORRUPTIONS, corrupted.pairs(COPIES::contains)),
                  COPY_WEIGHT,
                  MARGIN)
              .with(use(GroundedRecipe.Pairs.EXTRACTS, ranked), EXTRACT_WEIGHT, SHARPNESS);
      overall = fitting.fit(all, shape, start == null ? null : start.overall());
      curve.add(new Epoch(loss(overall, ratings), loss(overall, validation.pairs(rating))));
      if (curve.size() == rounds) {
        break;
      }
      addOwnChoices(overall);
    }
    Map<Aspect, SoftsignNetwork> aspects = new EnumMap<>(Aspect.class);
    for (Aspect aspect : wanted) {
      progress.update("Fitting heads", rounds + aspects.size(), fits);
      aspects.put(aspect, fit(aspect, rated));
    }
    progress.update("Fitting heads", fits, fits);
    Examples scale = rated.points(rating);
    scale =
        scale.isEmpty()
            ? fallbackScale()
            : new Examples().with(scale, 1).with(written.points(), SCALE_WEIGHT);
    if (start == null && rounds > 1) {
      overall = tuned(overall, scale, corruptions);
    } else {
      overall = Calibration.of(overall, scale);
    }
    return new ScoringNetworks(overall, aspects);
  }

  /** Returns a new head on this scale, with the weights that no loss over pairs would give it. */
  private SoftsignNetwork tuned(SoftsignNetwork fitted, Examples scale, Examples corruptions) {
    SoftsignNetwork head = Calibration.of(fitted, scale);
    if (ofAnswers) {
      return Calibration.of(SearchTuning.tune(head, SearchTuning.OF_ANSWERS, extracts), scale);
    }
    float[] added = new float[Signal.values().length];
    added[Signal.COMPLETENESS.ordinal()] =
        recipe.without().contains(Aspect.RELEVANCE) ? 0 : COMPLETENESS_WEIGHT;
    head = SearchTuning.tune(head, SearchTuning.OF_SUMMARIES, extracts).plus(added);
    return LengthTuning.tune(Calibration.of(head, scale), faultPairs(corruptions));
  }

  /** Written summaries are among these, lest full minutes pay for a fault that they resemble. */
  private Examples faultPairs(Examples corruptions) {
    return new Examples()
        .with(corruptions, 1)
        .with(use(GroundedRecipe.Pairs.WRITTEN, written.overUseless()), USELESS_SUMMARY_WEIGHT);
  }

  /** Returns the loss on the ratings after each round. */
  List<Epoch> curve() {
    return curve;
  }

  private static double loss(SoftsignNetwork overall, Examples ratings) {
    return new Examples().with(ratings, 1, SHARPNESS).loss(overall);
  }

  private void addOwnChoices(SoftsignNetwork overall) {
    for (int i = 0; i < extracts.size(); i++) {
      PreparedDocument prepared = documents.get(i);
      int[] best = extracts.get(i).search(each -> overall.apply(prepared.signals(each)), random);
      extracts.get(i).addAround(best, ranked, random);
      // Where words alone check the claims, a copy is rightly safer. A copy may well answer a
      // query.
      if (checked && !ofAnswers) {
        written.addExtract(prepared, best);
      }
    }
  }

  /** Pairs give an aspect its order, and points give it its scale. */
  private SoftsignNetwork fit(Aspect aspect, RatedPairs rated) {
    Examples examples =
        new Examples().with(corrupted.pairs(kind -> kind.breaks().contains(aspect)), 1);
    if (aspect == Aspect.RELEVANCE) {
      examples.with(relevance, RELEVANCE_WEIGHT);
      examples.with(use(GroundedRecipe.Pairs.WRITTEN, written.points()), POINT_WEIGHT);
    } else {
      examples.with(corrupted.points(aspect), POINT_WEIGHT);
    }
    if (aspect == Aspect.FAITHFULNESS || (aspect == Aspect.FLUENCY && !checked)) {
      // Whatever else is wrong with them, a document's own sentences are true and well formed.
      examples.with(
          corrupted.overWritten(COPIES::contains), aspect == Aspect.FLUENCY ? 1 : VERBATIM_WEIGHT);
    }
    for (String name : RATINGS.getOrDefault(aspect, List.of())) {
      examples.with(use(GroundedRecipe.Pairs.RATINGS, rated.pairs(name)), 1, ASPECT_SHARPNESS);
    }
    NetworkShape shape =
        shape(
            signal ->
                signal.informs(aspect)
                    && !(checked
                        && aspect == Aspect.FLUENCY
                        && signal == Signal.BIGRAMS_OUTSIDE_SOURCE),
            0,
            ASPECT_STEPS,
            ASPECT_DECAY);
    return fitting.fit(examples, shape, start == null ? null : start.aspects().get(aspect));
  }

  /**
   * With no ratings on a scale, keeps that of the model being adapted, or splits good from spoilt.
   */
  private Examples fallbackScale() {
    Examples points = written.points().isEmpty() ? corrupted.points() : written.points();
    if (start == null) {
      return points;
    }
    Examples kept = new Examples();
    points
        .list()
        .forEach(each -> kept.add(each.input(), start.overall().probability(each.input())));
    return kept;
  }

  private Examples use(GroundedRecipe.Pairs kind, Examples examples) {
    return recipe.pairs().contains(kind) ? examples : new Examples();
  }

  private NetworkShape shape(Predicate<Signal> read, int units, int steps, double decay) {
    Signal[] signals = Signal.values();
    return NetworkShape.signed(
            Arrays.stream(signals).mapToInt(Signal::sign).toArray(), units, steps, decay)
        .scaled(i -> !read.test(signals[i]) || recipe.without().contains(signals[i].group()), 0);
  }
}
