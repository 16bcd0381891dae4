package org.dkpro.reward.text.quantity.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dkpro.reward.text.language.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityParserTest {
  private static boolean supports(
      String stated, Language language, String claimed, Language ofClaim) {
    return first(stated, language).supports(first(claimed, ofClaim));
  }

  private static Quantity first(String text, Language language) {
    return QuantityParser.parse(text, language).stream()
        .filter(each -> !(each instanceof Quantity.Amount amount) || amount.stated())
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      $4.2 million     | 4,200,000 dollars    | true
      $4.2 million     | $4.2 billion         | false
      $4.2 million     | €4.2 million         | false
      $4.2 million     | $4.2                 | false
      24 months        | two years            | true
      24 months        | 24 weeks             | false
      12%              | twelve per cent      | true
      5 km             | 5,000 metres         | true
      5 km             | 5 miles              | false
      48,312 people    | about 48,000 people  | true
      48,312 people    | more than 50,000     | false
      3 March 2025     | March 3rd, 2025      | true
      3 March 2025     | 2025-03-03           | true
      3 March 2025     | 13 March 2025        | false
      3 March 2025     | 3 March 2024         | false
      15:30            | 3:30 pm              | true
      """)
  void comparesByValue(String stated, String claimed, boolean same) {
    assertThat(supports(stated, Language.ENGLISH, claimed, Language.ENGLISH)).isEqualTo(same);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      de | 3,2 Mio. Euro            | €3.2 million
      de | zwei Milliarden Euro     | 2 billion euros
      de | einundzwanzig Tage       | 21 days
      de | 12. Juni 2024            | June 12, 2024
      es | treinta y dos personas   | 32 people
      es | 5 de mayo de 2023        | 5 May 2023
      fr | quatre-vingt-dix jours   | 90 days
      fr | 1 250 000 euros          | €1.25 million
      """)
  void readsEachLanguagesSpelling(String tag, String stated, String english) {
    assertThat(supports(stated, Language.of(tag), english, Language.ENGLISH)).isTrue();
  }

  /** The oracle is the JDK's formatter. */
  @Property(seed = "1", tries = 200)
  void readsWhatALocaleWrites(
      @ForAll @IntRange(max = 2_000_000_000) int cents, @ForAll @IntRange(max = 3) int which) {
    String tag = List.of("en", "de", "es", "fr").get(which);
    String text = String.format(Locale.forLanguageTag(tag), "%,.2f €", cents / 100.0);
    assertThat(QuantityParser.parse(text, Language.of(tag)))
        .singleElement()
        .isInstanceOfSatisfying(
            Quantity.Amount.class,
            amount -> assertThat(amount.value()).isCloseTo(cents / 100.0, within(1e-6)));
  }

  @Property(seed = "2", tries = 300)
  void neverFailsOrPointsOutsideItsText(@ForAll List<@IntRange(max = 19) Integer> picks) {
    List<String> pieces =
        List.of(
            "1", "000", "31", ".", ",", " ", " ", "-", "/", ":", "$", "%", "May", "million", "and",
            "half", "twenty", "pm", "st", "😀");
    String text = String.join("", picks.stream().map(pieces::get).toList());
    assertThat(QuantityParser.parse(text, Language.ENGLISH))
        .allMatch(
            quantity ->
                quantity.span().begin() < quantity.span().end()
                    && quantity.span().end() <= text.length());
  }
}
