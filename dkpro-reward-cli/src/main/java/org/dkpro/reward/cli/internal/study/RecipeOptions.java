package org.dkpro.reward.cli.internal.study;

import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Pooling;
import org.dkpro.reward.experiments.training.Embedding;
import org.dkpro.reward.experiments.training.FeatureRecipe;
import org.dkpro.reward.experiments.training.JoinedRecipe;
import org.dkpro.reward.experiments.training.Loss;
import org.dkpro.reward.experiments.training.MlpRecipe;
import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.experiments.training.SimRedRecipe;
import org.dkpro.reward.experiments.training.Training;
import org.dkpro.reward.experiments.training.grounded.GroundedRecipe;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags of {@code train} that say which reward is learned, and how. */
final class RecipeOptions {
  private static final String NAMES =
      "grounded, grounded-nli, grounded-fast, bert-mlp, simred, cnn-mlp, pmeans-mlp, cnn-simred, pmeans-simred, features, joined";

  @Spec private CommandSpec own;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--reward",
      paramLabel = "NAME|FILE",
      description = "A grounded model file, or one of " + NAMES + " (default: grounded).")
  private String reward = "grounded";

  @Option(
      names = "--start",
      paramLabel = "NAME",
      description =
          "What a grounded reward keeps of the one named: adapt (all; the default), heads (all but the heads) or scratch (nothing).")
  private GroundedRecipe.@Nullable Start start;

  @Option(
      names = "--corpus",
      paramLabel = "FILE",
      description =
          "More documents with references, for a grounded reward. Repeat it for each genre.")
  private List<Path> corpora = List.of();

  @Option(
      names = "--loss",
      paramLabel = "NAME",
      description = "preference (the default) or regression.")
  private Loss loss = Loss.PREFERENCE;

  @Option(
      names = "--encoder",
      paramLabel = "NAME|DIR",
      description = "A BERT or RoBERTa checkpoint (default: BERT-base; for simred, MiniLM).")
  private @Nullable String encoder;

  @Option(names = "--pooling", paramLabel = "NAME", description = "mean (the default) or cls.")
  private @Nullable Pooling pooling;

  @Option(
      names = "--vectors",
      paramLabel = "FILE",
      description = "Word vectors for cnn and pmeans, in GloVe's or word2vec's text format.")
  private @Nullable Path vectors;

  @Option(
      names = "--vocabulary",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "How many of that file's first words are used.")
  private @Nullable Integer vocabulary;

  @Option(
      names = "--filters",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "The CNN's filters of each width.")
  private @Nullable Integer filters;

  @Option(
      names = "--lstm",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "The size of the LSTM of cnn-mlp and pmeans-mlp.")
  private @Nullable Integer lstm;

  @Option(
      names = "--hidden",
      paramLabel = "N",
      description = "The size of the hidden layer, or 0 for none.")
  private @Nullable Integer hidden;

  @Option(
      names = "--dropout",
      paramLabel = "RATE",
      description = "The dropout on the input and the hidden layer.")
  private @Nullable Double dropout;

  @Option(names = "--no-document", description = "Judge by the summary alone.")
  private boolean noDocument;

  @Option(
      names = "--alpha",
      paramLabel = "WEIGHT",
      description = "SimRed's weight of similarity against redundancy.")
  private @Nullable Double alpha;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "The most passes over the data.")
  private @Nullable Integer epochs;

  @Option(
      names = "--patience",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "Stop after this many epochs with no gain on the validation part.")
  private @Nullable Integer patience;

  @Option(
      names = "--batch",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "The number of documents in a step.")
  private @Nullable Integer batch;

  @Option(names = "--learning-rate", paramLabel = "RATE", description = "Adam's step size.")
  private @Nullable Double learningRate;

  private final Set<String> heeded = new HashSet<>(Set.of("--reward"));

  /** Returns the files that the flags name, which training reads. */
  List<Path> files() {
    return Stream.concat(corpora.stream(), Stream.ofNullable(vectors)).toList();
  }

  Loss loss() {
    return loss;
  }

  /** Returns the recipe. A flag that it has no use for is a wrong call. */
  Recipe recipe() {
    String name = Labels.normal(reward);
    Recipe recipe;
    try {
      recipe =
          switch (name) {
            case "grounded", "grounded-nli", "grounded-fast" -> grounded(name);
            case "bert-mlp" -> mlp(new Embedding.Transformer(encoder(EncoderSpec.BERT_BASE)));
            case "simred" -> simRed(new Embedding.Transformer(encoder(EncoderSpec.MINILM)));
            case "cnn-mlp" -> mlp(cnn());
            case "pmeans-mlp" -> mlp(powerMeans());
            case "cnn-simred" -> simRed(cnn());
            case "pmeans-simred" -> simRed(powerMeans());
            case "features" -> new FeatureRecipe(training(FeatureRecipe.of(loss).training()));
            case "joined" -> joined();
            default -> grounded(modelFile());
          };
    } catch (RewardException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
    for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
      String flag = given.longestName();
      if (own.findOption(flag) != null && !heeded.contains(flag)) {
        throw new ParameterException(command.commandLine(), flag + " does not apply to " + reward);
      }
    }
    return recipe;
  }

  private Recipe grounded(String base) {
    heeded.add("--corpus");
    return GroundedRecipe.of(base, heed("--start", start, GroundedRecipe.Start.ADAPT), null)
        .withCorpora(corpora);
  }

  private String modelFile() {
    if (!new File(reward).isFile()) {
      throw new RewardException(
          "there is no reward \"%s\" to train: name a grounded model file, or one of %s"
              .formatted(reward, NAMES));
    }
    return reward;
  }

  private Recipe joined() {
    JoinedRecipe usual = JoinedRecipe.of(encoder(EncoderSpec.BERT_BASE), loss);
    return new JoinedRecipe(
        usual.encoder(),
        heed("--hidden", hidden, usual.hidden()),
        heed("--dropout", dropout, usual.dropout()),
        training(usual.training()));
  }

  private Recipe mlp(Embedding embedding) {
    MlpRecipe usual = MlpRecipe.of(embedding, loss);
    return new MlpRecipe(
        embedding,
        usual.lstm() == 0 ? 0 : heed("--lstm", lstm, usual.lstm()),
        heed("--hidden", hidden, usual.hidden()),
        heed("--dropout", dropout, usual.dropout()),
        !heed("--no-document", noDocument, false),
        training(usual.training()));
  }

  private Recipe simRed(Embedding embedding) {
    SimRedRecipe usual = SimRedRecipe.of(embedding, loss);
    return new SimRedRecipe(
        embedding, heed("--alpha", alpha, usual.alpha()), training(usual.training()));
  }

  private EncoderSpec encoder(EncoderSpec usual) {
    return EncoderSpec.of(
        heed("--encoder", encoder, usual.model()), heed("--pooling", pooling, Pooling.AUTO));
  }

  private Embedding cnn() {
    Embedding.Cnn usual = Embedding.Cnn.of(vectors());
    return new Embedding.Cnn(
        usual.vectors(),
        heed("--vocabulary", vocabulary, usual.vocabulary()),
        heed("--filters", filters, usual.filters()));
  }

  private Embedding powerMeans() {
    Embedding.PowerMeans usual = Embedding.PowerMeans.of(vectors());
    return new Embedding.PowerMeans(
        usual.vectors(), heed("--vocabulary", vocabulary, usual.vocabulary()));
  }

  private Path vectors() {
    if (vectors == null) {
      throw new RewardException(reward + " needs word vectors: give --vectors FILE");
    }
    heeded.add("--vectors");
    return vectors;
  }

  private Training training(Training usual) {
    return new Training(
        heed("--loss", loss, usual.loss()),
        heed("--epochs", epochs, usual.epochs()),
        heed("--patience", patience, usual.patience()),
        heed("--batch", batch, usual.batch()),
        heed("--learning-rate", learningRate, usual.learningRate()));
  }

  private <T> T heed(String flag, @Nullable T given, T usual) {
    heeded.add(flag);
    return given == null ? usual : given;
  }
}
