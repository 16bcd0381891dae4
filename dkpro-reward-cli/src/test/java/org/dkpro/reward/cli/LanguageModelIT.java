package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.dkpro.reward.llm.LanguageModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class LanguageModelIT {
  private static final String KEY = "sk-made-up-for-this-test";

  @TempDir Path folder;

  @Test
  void theKeyGoesToTheServerAndNowhereElse() throws Exception {
    Path output = folder.resolve("out.jsonl");
    try (MockLlm llm = new MockLlm(new MockLlm.Reply(400, "bad request with " + KEY))) {
      ProcessBuilder process =
          Launcher.in(
              folder,
              Launcher.SCRIPT,
              "summarize",
              Files.writeString(folder.resolve("a.txt"), "Rain fell."),
              CopyReward.FLAG,
              "--method=llm",
              "--llm-url",
              llm.url(),
              "--llm-model=m",
              "--debug",
              "-o",
              output);
      process
          .environment()
          .putAll(Map.of(LanguageModel.KEY_VARIABLE, KEY, "OPENAI_API_KEY", "another"));

      Run run = Launcher.run(process);

      assertThat(llm.keys).containsExactly("Bearer " + KEY);
      assertThat(run.err() + Files.readString(output))
          .contains("bad request with ***")
          .doesNotContain(KEY);
    }
  }
}
