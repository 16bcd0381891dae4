package org.dkpro.reward.claim.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.quantity.internal.Quantity;
import org.dkpro.reward.text.quantity.internal.QuantityParser;
import org.junit.jupiter.api.Test;

class QuantityIndexTest {
  private static final List<String> HEDGES = List.of("", "", "about ", "more than ", "less than ");
  private static final List<String> FORMS =
      List.of(
          "%d people",
          "%d.5 km",
          "%d00 metres",
          "%d miles",
          "$%d million",
          "%dm",
          "%d%%",
          "%d months",
          "%d years",
          "%d May",
          "May 20%02d",
          "%d/4/2021");

  @Test
  void findsWhatAComparisonWithEveryQuantityFinds() {
    Random random = new Random(1);
    List<QuantityIndex.Placed> all = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      String text =
          "It was "
              + HEDGES.get(random.nextInt(HEDGES.size()))
              + FORMS.get(random.nextInt(FORMS.size())).formatted(random.nextInt(29))
              + ".";
      for (Quantity quantity : QuantityParser.parse(text, Language.ENGLISH)) {
        all.add(new QuantityIndex.Placed(quantity, i));
      }
    }
    QuantityIndex index = new QuantityIndex();
    all.forEach(index::add);

    assertThat(all)
        .hasSizeGreaterThan(600)
        .allSatisfy(
            claimed ->
                assertThat(index.supporting(claimed.quantity()).quantities())
                    .isEqualTo(
                        all.stream()
                            .filter(each -> each.quantity().supports(claimed.quantity()))
                            .toList()));
  }
}
