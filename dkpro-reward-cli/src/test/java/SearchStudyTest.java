import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.dkpro.reward.reward.internal.RougeReward;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.Test;

class SearchStudyTest {
  @Test
  void exhaustiveSearchTriesEveryExtractAndFindsWhatGreedyMisses() {
    SegmentedText document =
        SegmentedText.of("Rain fell hard. Rivers rose fast. Fell hard rivers rose. Shops shut.")
            .withReferences(List.of("Rain fell hard. Rivers rose fast."));
    RougeReward reward = new RougeReward(false);

    Map<String, SearchStudy.Found> found = SearchStudy.search(reward.prepare(document));

    assertThat(found.get("Exhaustive search")).isEqualTo(new SearchStudy.Found(2, (1 << 4) - 1));
    assertThat(found.get("Greedy").reward()).isLessThan(2);
  }
}
