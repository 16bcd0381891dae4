package org.dkpro.reward.rl.llm.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.llm.internal.ChatClient;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Summarizer;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * Has a language model write candidates, lets the reward pick one, and passes that through the
 * {@link SentenceGate}.
 *
 * @param extractor shortens a document that is too long for the model, and stands in where nothing
 *     passes
 * @param fallbackGate checks the sentences where the reward gives no verdicts
 */
public record LlmSummarizer(
    ChatClient client, int candidates, Summarizer extractor, Supplier<Reward> fallbackGate)
    implements Summarizer {
  public static final int CANDIDATES = 4;
  public static final int MOST_CANDIDATES = 100;

  @Override
  public Draft summarize(Judge judge, Length length, long seed) {
    SegmentedText document = judge.document();
    Budget budget = Budget.of(length, document);
    Prompts prompts = new Prompts(document, budget, seed);
    List<String> warnings = new ArrayList<>();
    List<ChatClient.Answer> answers = ask(judge, prompts, warnings);
    if (answers.stream().allMatch(answer -> answer.text().isEmpty())) {
      throw new RewardException(
          "the language model's answers were all "
              + (answers.get(0).cutOff() ? "cut off before their text began" : "empty"));
    }
    AnswerReader reader = new AnswerReader(document, budget);
    List<SegmentedText> written =
        answers.stream()
            .map(reader::sentences)
            .flatMap(sentences -> reader.withinBudget(sentences, judge).stream())
            .filter(each -> !each.isEmpty())
            .distinct()
            .map(reader::text)
            .toList();
    List<Judgement> judged = judge.judgeAll(written);
    Optional<Draft> draft =
        IntStream.range(0, written.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> judged.get(i).value()))
            .flatMap(
                best -> {
                  Judge gate =
                      judged.get(best).evidence().isPresent()
                          ? judge
                          : fallbackGate.get().prepare(document);
                  return new SentenceGate(gate, client, prompts, reader)
                      .pass(written.get(best), warnings);
                });
    if (draft.isEmpty()) {
      warnings.add(
          "The language model wrote nothing that is supported, in %s and within the length, so this summary is an extract."
              .formatted(document.language().name()));
    }
    return draft.orElseGet(() -> extractor.summarize(judge, length, seed)).withWarnings(warnings);
  }

  private List<ChatClient.Answer> ask(Judge judge, Prompts prompts, List<String> warnings) {
    int words = Words.count(judge.document().text());
    int most = client.wordsThatFit(judge.document().text(), judge.document().language());
    for (int halved = 0; ; halved++, most /= 2) {
      String text =
          most == words
              ? judge.document().text()
              : extractor
                  .summarize(judge, new Length.Words(Math.max(1, most)), prompts.seed())
                  .text()
                  .text();
      try {
        List<ChatClient.Answer> answers =
            IntStream.range(0, candidates)
                .mapToObj(nth -> client.ask(prompts.candidate(text, nth)))
                .toList();
        if (most < words) {
          warnings.add(
              String.format(
                  Locale.ROOT,
                  "The document is too long for the language model, which read an extract of at most %,d words.",
                  most));
        }
        return answers;
      } catch (ChatClient.PromptTooLongException e) {
        if (halved == ChatClient.MOST_HALVINGS) {
          throw e;
        }
      }
    }
  }
}
