package org.dkpro.reward.claim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.StemStatistics;
import org.dkpro.reward.analysis.internal.WordOrderModel;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.Language;
import org.junit.jupiter.api.Test;

class RetrieverTest {
  private static final SentenceAnalyzer ANALYZER = analyzer();
  private static final String VOTE = "The harbour board approved the dredging plan.";
  private static final String COST = "Contractors expect a bill of four million pounds.";

  private static SentenceAnalyzer analyzer() {
    ModelFile model = ModelFile.shipped("grounded-fast");
    return new SentenceAnalyzer(
        StemStatistics.read(model), WordOrderModel.read(model), null, null, null);
  }

  private static int[] sources(String claim, List<String> document) {
    SentenceAnalyzer.Sentence sentence =
        ANALYZER.sentences(List.of(claim), Language.ENGLISH, List.of()).get(0);
    return new Retriever(sentence, ANALYZER.index(SegmentedText.ofSentences(document))).sources();
  }

  private static List<String> filler(int sentences) {
    return IntStream.range(0, sentences)
        .mapToObj(i -> "Item " + i + " on the board's agenda was noted without a plan.")
        .collect(Collectors.toCollection(ArrayList::new));
  }

  @Property(seed = "1", tries = 20)
  void findsEachPartOfAClaimAnywhereInALongDocument(
      @ForAll @IntRange(max = 999) int vote,
      @ForAll @IntRange(min = 1000, max = 1999) int cost,
      @ForAll boolean veryLong) {
    List<String> document = filler(veryLong ? 3000 : 2000);
    document.set(vote, VOTE);
    document.set(cost, COST);

    assertThat(
            sources(
                "The harbour board approved dredging, at a bill of four million pounds.", document))
        .containsExactlyInAnyOrder(vote, cost);
  }

  @Test
  void addsNoSourceThatCoversNothingNew() {
    assertThat(sources("The board approved the dredging plan.", List.of(COST, VOTE, VOTE)))
        .containsExactly(1);
  }
}
