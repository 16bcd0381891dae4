package org.dkpro.reward.text.language.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnglishTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Der Stadtrat hat am Dienstag beschlossen, die alte Mauer aufzugeben und eine neue zu bauen. Was das"
            + " kostet, will in der Stadt noch niemand sagen, denn die Pläne sind nicht fertig.",
        "Le conseil a voté mardi pour abandonner la vieille digue et en construire une nouvelle. On ne sait"
            + " pas encore ce que cela va coûter, car les plans ne sont pas prêts.",
        "Совет решил построить новую дамбу.",
        "市议会决定修建新的海堤。"
      })
  void spotsOtherLanguages(String text) {
    assertThat(English.isPlainlyNot(text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Storm floods 230 homes",
        "THE COUNCIL VOTED ON TUESDAY TO ABANDON ITS OLD WALL AND BUILD A NEW ONE INLAND. NOBODY IN TOWN"
            + " KNOWS YET WHAT IT WILL COST, SINCE NO PLANS ARE READY.",
        "José Núñez met Zoë in Москва."
      })
  void passesEnglishAndWhatIsTooShortToTell(String text) {
    assertThat(English.isPlainlyNot(text)).isFalse();
  }
}
