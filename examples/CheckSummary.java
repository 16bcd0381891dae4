import java.nio.file.Files;
import java.nio.file.Path;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.rl.DkproReward;

public class CheckSummary {
  public static void main(String[] args) throws Exception {
    String document = Files.readString(Path.of(args[0]));
    try (DkproReward reward = DkproReward.open()) {
      Judgement judgement = reward.score(document, "The council kept the old wall.").judgement();
      System.out.println(judgement.passes().orElseThrow() ? "supported" : "not supported");
      System.out.println(reward.summarize(document).summary().text());
    }
  }
}
