package org.dkpro.reward.experiments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.agreement.internal.RatedScores.Ties;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings;
import org.dkpro.reward.experiments.report.internal.Protocol;
import org.dkpro.reward.experiments.report.internal.RatedSection;
import org.dkpro.reward.experiments.task.internal.ComparedSystem;
import org.dkpro.reward.experiments.task.internal.Design;
import org.dkpro.reward.experiments.task.internal.ExtAbsTraining;
import org.dkpro.reward.experiments.task.internal.LeftOut;
import org.dkpro.reward.experiments.task.internal.RewardStudy;
import org.dkpro.reward.experiments.task.internal.Study;
import org.dkpro.reward.experiments.task.internal.SummarizerStudy;
import org.dkpro.reward.experiments.task.internal.SummarizerStudy.Contender;
import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.DkproReward;
import org.jspecify.annotations.Nullable;

/**
 * Gathers an {@link Experiment}'s data and systems. The systems are either metrics and rewards, or
 * summarisers. A setting that makes no sense is a {@link RewardException}.
 */
public final class ExperimentBuilder {
  /** Every pair of systems has its t-tests. */
  private static final int MOST_SYSTEMS = 200;

  private final String name;
  private final Set<Path> data = new LinkedHashSet<>();
  private final Set<String> skip = new HashSet<>();
  private final Set<Long> seeds = new LinkedHashSet<>();
  private final Set<String> names = new HashSet<>(Set.of(RatedSection.BEST));
  private int firstRecord = 1;
  private int lastRecord = Integer.MAX_VALUE;
  private int sample = Integer.MAX_VALUE;

  private final List<ComparedSystem> scorers = new ArrayList<>();
  private final Set<String> ratings = new LinkedHashSet<>();
  private final Set<LeftOut> leftOut = new LinkedHashSet<>();
  private int folds = 5;
  private OptionalDouble good = OptionalDouble.empty();
  private Ties ties = Ties.FIRST;
  private boolean best;

  private final List<Contender> summarizers = new ArrayList<>();
  private final Set<String> judges = new LinkedHashSet<>();
  private @Nullable Metrics metrics;

  ExperimentBuilder(String name) {
    this.name = name;
  }

  /** Adds a file or folder of records. Each has tables of its own. */
  public ExperimentBuilder data(Path records) {
    data.add(records);
    return this;
  }

  /** Uses only this range of each file's records, counted from 1, with both ends. */
  public ExperimentBuilder records(int first, int last) {
    require(
        first >= 1 && last >= first, "records count from 1, and the last cannot precede the first");
    firstRecord = first;
    lastRecord = last;
    return this;
  }

  /** Leaves out the records in which this field is {@code true}. */
  public ExperimentBuilder skip(String flag) {
    skip.add(flag);
    return this;
  }

  /** Draws at most this many of the records that are left. */
  public ExperimentBuilder sample(int records) {
    require(records >= 1, "a sample must have 1 record or more, not " + records);
    sample = records;
    return this;
  }

  /**
   * Adds a seed, in place of the default 1. Summarisers and training run once for each, and their
   * figures are averaged. The first also draws the sample, the folds and the intervals.
   */
  public ExperimentBuilder seed(long seed) {
    seeds.add(seed);
    return this;
  }

  /** Adds a rating to agree with, in place of {@code overall}. Each has tables of its own. */
  public ExperimentBuilder rating(String rating) {
    ratings.add(rating);
    return this;
  }

  /**
   * Adds a table whose figures leave out the summaries that these systems wrote or that hold one of
   * these strings, in place of the table of all. Training still sees them.
   */
  public ExperimentBuilder leaveOut(List<String> systems, List<String> strings) {
    leftOut.add(new LeftOut(systems, strings));
    return this;
  }

  /** Sets into how many folds the articles are cut for training. The default is 5. */
  public ExperimentBuilder folds(int count) {
    require(count >= 2, "cross-validation needs 2 folds or more, not " + count);
    folds = count;
    return this;
  }

  /** Sets the least rating of a good summary. The default is three quarters up their range. */
  public ExperimentBuilder goodRating(double least) {
    require(Double.isFinite(least), "the rating of a good summary must be finite");
    good = OptionalDouble.of(least);
    return this;
  }

  /** Has ties in G-Pre and G-Rec shared equally. By default the earlier summary wins them. */
  public ExperimentBuilder shareTies(boolean on) {
    ties = on ? Ties.SHARED : Ties.FIRST;
    return this;
  }

  /** Adds a row that takes, in each fold, the trained system of the highest validation ρ. */
  public ExperimentBuilder chooseBest(boolean on) {
    best = on;
    return this;
  }

  /** Adds one metric as a system. */
  public ExperimentBuilder metric(String system, Metrics metric) {
    require(metric.names().size() == 1, "a system is one metric, not " + metric.names());
    scorers.add(new ComparedSystem.Metric(claim(system), metric));
    return this;
  }

  /** Adds a trained reward as a system, by anything that {@link Rewards#load} takes. */
  public ExperimentBuilder reward(String system, String nameOrFile) {
    return reward(system, nameOrFile, null, null, null);
  }

  /** Adds one aspect of a trained reward as a system. */
  public ExperimentBuilder reward(String system, String nameOrFile, Aspect aspect) {
    return reward(system, nameOrFile, null, null, aspect);
  }

  /**
   * Adds a trained reward as a system.
   *
   * @param checker anything that {@link org.dkpro.reward.claim.ClaimCheckers#load} takes, or null
   *     for the reward's own
   * @param llm for the checker that asks one
   * @param aspect null for the overall score
   */
  public ExperimentBuilder reward(
      String system,
      String nameOrFile,
      @Nullable String checker,
      @Nullable LanguageModel llm,
      @Nullable Aspect aspect) {
    scorers.add(new ComparedSystem.Fixed(claim(system), nameOrFile, checker, llm, aspect));
    return this;
  }

  /**
   * Adds a reward that is trained in each fold. Its models are reused if the recipe is a record of
   * plain values, paths, lists, sets and such records; any other recipe is trained in every run.
   */
  public ExperimentBuilder train(String system, Recipe recipe) {
    scorers.add(new ComparedSystem.Trained(claim(system), recipe));
    return this;
  }

  /** Adds a summariser, by its settings. The experiment sets its seed and encoders. */
  public ExperimentBuilder summarizer(String system, UnaryOperator<DkproReward.Builder> settings) {
    summarizers.add(new Contender(claim(system), settings, null, null));
    return this;
  }

  /**
   * Adds a summariser whose model of ExtAbsRL is first trained, once, with the seed of its
   * settings.
   *
   * @param records documents with references, to learn from
   * @param validation others, which choose the checkpoint; or null, to hold some of the first out
   */
  public ExperimentBuilder summarizer(
      String system,
      UnaryOperator<DkproReward.Builder> settings,
      ExtAbsSettings training,
      Path records,
      @Nullable Path validation) {
    summarizers.add(
        new Contender(
            claim(system), settings, new ExtAbsTraining(records, validation, training), null));
    return this;
  }

  /**
   * Adds a system whose summaries the records hold, to be compared as a summariser is. It needs no
   * ratings.
   *
   * @param written its name in the records
   * @param settings those of the reward that scores it
   */
  public ExperimentBuilder given(
      String system, String written, UnaryOperator<DkproReward.Builder> settings) {
    summarizers.add(new Contender(claim(system), settings, null, written));
    return this;
  }

  /**
   * Sets how summarisers are set against references. The default is ROUGE-1, 2 and Lsum, where
   * there are references.
   */
  public ExperimentBuilder metrics(Metrics wanted) {
    metrics = wanted;
    return this;
  }

  /** Adds a reward that judges every summariser's summaries. */
  public ExperimentBuilder judge(String nameOrFile) {
    judges.add(nameOrFile);
    return this;
  }

  /** Returns the experiment. No data or model is read yet. */
  public Experiment build() {
    require(!data.isEmpty(), "the experiment has no data");
    require(!scorers.isEmpty() || !summarizers.isEmpty(), "the experiment has no system");
    require(
        scorers.isEmpty() || summarizers.isEmpty(),
        "summarisers cannot be compared with metrics and rewards");
    require(
        !best || scorers.stream().anyMatch(ComparedSystem.Trained.class::isInstance),
        "the best system is chosen among those that are trained, and none is");
    Study study =
        scorers.isEmpty()
            ? new SummarizerStudy(summarizers, metrics, List.copyOf(judges))
            : new RewardStudy(
                scorers,
                orElse(ratings, "overall"),
                orElse(leftOut, new LeftOut(List.of(), List.of())),
                folds,
                new Protocol(good, ties, best));
    var selection = new Design.Selection(firstRecord, lastRecord, Set.copyOf(skip), sample);
    return new Experiment(new Design(name, List.copyOf(data), selection, orElse(seeds, 1L), study));
  }

  private String claim(String system) {
    require(
        scorers.size() + summarizers.size() < MOST_SYSTEMS,
        "an experiment takes up to " + MOST_SYSTEMS + " systems");
    require(names.add(system), "the name '" + system + "' is taken: give this system another");
    return system;
  }

  private static <T> List<T> orElse(Set<T> values, T fallback) {
    return values.isEmpty() ? List.of(fallback) : List.copyOf(values);
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new RewardException(otherwise);
    }
  }
}
