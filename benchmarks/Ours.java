import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.dkpro.reward.claim.ClaimCheckers;
import org.dkpro.reward.claim.internal.entailment.TrainedChecker;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.Entailment;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.text.SegmentedText;

/**
 * Our side of a comparison. The arguments are a task and a number of threads. For each line of JSON
 * items it prints one line, with the answers and their time.
 */
public final class Ours {
  private static final ObjectMapper JSON = new ObjectMapper();

  private interface Task {
    List<?> answer(List<JsonNode> items) throws Exception;
  }

  private final Encoders encoders;
  private final ExecutorService pool;

  private Ours(int threads) {
    encoders = Encoders.builder().threads(threads).build();
    pool = Executors.newFixedThreadPool(threads);
  }

  public static void main(String[] args) throws Exception {
    Ours ours = new Ours(Integer.parseInt(args[1]));
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))) {
      Task task = ours.task(args[0]);
      for (String line; (line = in.readLine()) != null; ) {
        List<JsonNode> items = JSON.readValue(line, new TypeReference<>() {});
        long start = System.nanoTime();
        List<?> answers = task.answer(items);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.write(JSON.writeValueAsBytes(Map.of("seconds", seconds, "answers", answers)));
        System.out.println();
      }
    } finally {
      ours.pool.shutdown();
      ours.encoders.close();
    }
  }

  private Task task(String name) {
    DkproReward.Builder builder = DkproReward.builder().encoders(encoders);
    return switch (name) {
      case "split" -> each(item -> SegmentedText.of(item.asText()).sentences());
      case "embed" -> articles -> embed(articles, EncoderSpec.MINILM_EIGHT_BITS);
      case "embed-full" -> articles -> embed(articles, EncoderSpec.MINILM);
      case "questions" -> this::questions;
      case "pairs" -> this::pairs;
      case "score-fast" -> score(builder.reward("grounded-fast").build());
      case "summarize" -> summarize(builder.build());
      case "summarize-fast" ->
          summarize(builder.reward("grounded-fast").method(Method.GREEDY).build());
      case "score" -> score(builder.build());
      case "rouge" -> rouge(Metrics.of(List.of("rouge1", "rouge2", "rougeLsum")));
      case "neural-td" -> each(item -> neuralTd(builder, item));
      default -> throw new IllegalArgumentException("Unknown task " + name);
    };
  }

  /** Works on as many items at once as there are threads, as the command line does. */
  private Task each(Function<JsonNode, Object> work) {
    return items -> {
      List<Callable<Object>> calls = new ArrayList<>();
      items.forEach(item -> calls.add(() -> work.apply(item)));
      List<Object> answers = new ArrayList<>();
      for (Future<Object> answer : pool.invokeAll(calls)) {
        answers.add(answer.get());
      }
      return answers;
    };
  }

  private List<?> embed(List<JsonNode> articles, EncoderSpec encoder) {
    List<String> sentences =
        articles.stream().flatMap(article -> texts(article.get("sentences")).stream()).toList();
    return List.of(encoders.get(encoder).encode(sentences));
  }

  private Entailment checker() {
    return TrainedChecker.shipped(TrainedChecker.LARGE)
        .models(encoders.get(EncoderSpec.MINILM_EIGHT_BITS), encoders)
        .entailment();
  }

  private List<?> pairs(List<JsonNode> pairs) {
    return checker()
        .classify(
            pairs.stream().map(pair -> JSON.convertValue(pair, Entailment.Pair.class)).toList());
  }

  /** Answers with the pairs that the default reward has its model read. */
  private List<?> questions(List<JsonNode> articles) throws Exception {
    List<Entailment.Pair> asked = new ArrayList<>();
    Entailment watched =
        new Entailment() {
          @Override
          public String signature() {
            return "watched";
          }

          @Override
          public List<Odds> classify(List<Pair> pairs) {
            asked.addAll(pairs);
            return Collections.nCopies(pairs.size(), new Odds(1, 0));
          }
        };
    Reward reward =
        Rewards.withChecker(
            Rewards.load("grounded", encoders),
            ClaimCheckers.of(watched, encoders.get(EncoderSpec.MINILM_EIGHT_BITS)));
    try (DkproReward dkpro = DkproReward.builder().encoders(encoders).reward(reward).build()) {
      score(dkpro).answer(articles);
    }
    return asked.stream().distinct().toList();
  }

  private Task summarize(DkproReward dkpro) {
    return each(article -> lines(dkpro.summarize(article.get("text").asText())));
  }

  private static String lines(SummaryResult result) {
    return String.join("\n", result.summary().sentences());
  }

  private Task score(DkproReward dkpro) {
    return each(
        article -> {
          List<SummaryRecord> summaries =
              texts(article.get("summaries")).stream()
                  .map(text -> new SummaryRecord("", text, Map.of()))
                  .toList();
          return dkpro
              .score(
                  DocumentRecord.of("", article.get("text").asText(), List.of(), summaries)
                      .withQuery(article.get("query").asText()))
              .summaries()
              .stream()
              .map(
                  result ->
                      Map.of(
                          "reward",
                          result.judgement().value(),
                          "passes",
                          result.judgement().passes().orElseThrow()))
              .toList();
        });
  }

  private static Task rouge(Metrics metrics) {
    return pairs ->
        pairs.stream()
            .map(pair -> metrics.evaluate(pair.get(0).asText(), List.of(pair.get(1).asText())))
            .map(Map::values)
            .toList();
  }

  private static Object neuralTd(DkproReward.Builder builder, JsonNode article) {
    double[][] similarity = JSON.convertValue(article.get("similarity"), double[][].class);
    SummaryResult result =
        builder
            .reward(new TableReward(similarity))
            .paperSettings(true)
            .length(new Length.Open(100))
            .build()
            .summarize("", SegmentedText.ofSentences(texts(article.get("sentences"))), List.of())
            .summaries()
            .get(0);
    return Map.of(
        "sentences",
        result.origins().stream().flatMap(List::stream).toList(),
        "reward",
        result.judgement().value());
  }

  private static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    array.forEach(text -> texts.add(text.asText()));
    return texts;
  }

  /** The reward of {@code neural_td.py}: how near each sentence is to one of the summary's. */
  private record TableReward(double[][] similarity) implements Reward {
    @Override
    public String name() {
      return "table";
    }

    @Override
    public Judge prepare(SegmentedText document) {
      return new Judge() {
        @Override
        public SegmentedText document() {
          return document;
        }

        @Override
        public Judgement judge(SegmentedText summary) {
          return Judgement.of(
              score(
                  summary.sentences().stream().mapToInt(document.sentences()::indexOf).toArray()));
        }

        @Override
        public double score(int[] sentences) {
          double[] nearest = new double[similarity.length];
          for (int sentence : sentences) {
            for (int i = 0; i < nearest.length; i++) {
              nearest[i] = Math.max(nearest[i], similarity[sentence][i]);
            }
          }
          return Arrays.stream(nearest).sum() / nearest.length;
        }
      };
    }
  }
}
