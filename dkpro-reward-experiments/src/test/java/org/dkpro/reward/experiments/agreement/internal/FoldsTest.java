package org.dkpro.reward.experiments.agreement.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.agreement.internal.Folds.Fold;
import org.dkpro.reward.io.DocumentRecord;
import org.junit.jupiter.api.Test;

class FoldsTest {
  @Test
  void fiveFoldsAreSixtyFourSixteenTwenty() {
    assertThat(Folds.of(articles(100), 5, 1))
        .extracting(
            fold -> List.of(fold.training().size(), fold.validation().size(), fold.test().size()))
        .containsOnly(List.of(64, 16, 20));
  }

  @Property(tries = 50, seed = "1")
  void everyRecordIsTestedOnceAndLiesInOnePartOfEachFold(
      @ForAll @IntRange(min = 6, max = 40) int size,
      @ForAll @IntRange(min = 2, max = 6) int count,
      @ForAll long seed) {
    List<DocumentRecord> records = articles(size);
    List<Fold> folds = Folds.of(records, count, seed);
    assertThat(folds).flatExtracting(Fold::test).containsExactlyInAnyOrderElementsOf(records);
    for (Fold fold : folds) {
      assertThat(parts(fold)).noneMatch(List::isEmpty);
      assertThat(parts(fold).flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(records);
    }
  }

  @Test
  void anArticleUnderTwoIdsStaysTogether() {
    List<DocumentRecord> records = new ArrayList<>(articles(20));
    DocumentRecord twin = DocumentRecord.of("twin", "ARTICLE  0", List.of(), List.of());
    records.add(twin);
    for (Fold fold : Folds.of(records, 5, 3)) {
      assertThat(parts(fold))
          .allMatch(part -> part.contains(twin) == part.contains(records.get(0)));
    }
  }

  @Test
  void refusesTooFewArticles() {
    assertThatThrownBy(() -> Folds.of(articles(4), 5, 1))
        .isInstanceOf(RewardException.class)
        .hasMessage("5 folds need 5 different articles or more, not 4");
  }

  private static Stream<List<DocumentRecord>> parts(Fold fold) {
    return Stream.of(fold.training(), fold.validation(), fold.test());
  }

  private static List<DocumentRecord> articles(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> DocumentRecord.of("id" + i, "Article " + i + ".", List.of(), List.of()))
        .toList();
  }
}
