package org.dkpro.reward.cli.internal.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dkpro.reward.cli.internal.web.Client.json;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.dkpro.reward.cli.CopyReward;
import org.dkpro.reward.cli.internal.web.Client;
import org.dkpro.reward.cli.internal.web.HttpStatusException;
import org.dkpro.reward.cli.internal.web.WebServer;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Watches the server from inside its reward. */
@Timeout(120)
class ApiRoutesTest {
  private static final String RECORD =
      "{\"text\": \"It rained.\", \"summaries\": [\"A.\", \"B.\"]}";

  private final List<String> prepared = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Void> gate = new CompletableFuture<>();
  private DkproReward dkpro;
  private WebServer server;
  private Client client;

  private final class WatchedReward implements Reward {
    @Override
    public String name() {
      return "watched";
    }

    @Override
    public Judge prepare(SegmentedText document) {
      prepared.add(document.text());
      gate.join();
      return new CopyReward().prepare(document);
    }
  }

  @BeforeEach
  void start() {
    dkpro = DkproReward.builder().reward(new WatchedReward()).build();
    ApiRoutes api =
        new ApiRoutes(dkpro, Metrics::of, new AdmissionControl(2, 3, Duration.ofMinutes(2)));
    InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    server = WebServer.start(anyPort, api.routes(), WebServer.ClientLimits.DEFAULT);
    client = new Client(server.uri());
  }

  @AfterEach
  void stop() {
    gate.complete(null);
    server.close();
    dkpro.close();
  }

  @Test
  void preparesADocumentOnceWithinARequestAndAcrossRequests() {
    gate.complete(null);
    String other = RECORD.replace("rained", "snowed");

    assertThat(json(client.post("/v1/score", List.of(RECORD, other, RECORD)))).hasSize(6);
    assertThat(json(client.post("/v1/score?format=json", other))).hasSize(2);
    assertThat(prepared).containsExactly("It rained.", "It snowed.");
  }

  @Test
  void refusesWhatTheQueueCannotHoldAndRecovers() throws InterruptedException {
    var admitted = Stream.generate(() -> client.postLater("/v1/score", RECORD)).limit(5).toList();
    while (!client.get("/health").body().contains("\"working\":2,\"waiting\":3")) {
      Thread.sleep(10);
    }

    HttpResponse<String> refused = client.post("/v1/score", RECORD);
    assertThat(refused.statusCode()).isEqualTo(503);
    assertThat(refused.headers().firstValue("Retry-After")).hasValue("1");

    gate.complete(null);
    assertThat(admitted).allMatch(answer -> answer.join().statusCode() == 200);
    assertThat(client.post("/v1/score", RECORD).statusCode()).isEqualTo(200);
    assertThat(prepared).hasSize(1);
  }

  @Test
  void aWaitEndsAndGivesItsPlaceBack() {
    AdmissionControl admission = new AdmissionControl(1, 1, Duration.ofMillis(10));

    assertThatThrownBy(() -> admission.inTurn(() -> admission.inTurn(() -> 0)))
        .isInstanceOf(HttpStatusException.class);
    assertThat(admission.inTurn(admission::working)).isEqualTo(1);
  }

  @Test
  void forgetsTheDocumentUsedLongestAgo() {
    gate.complete(null);
    JudgeCache two = new JudgeCache(dkpro::prepare, 5000);

    for (String text : List.of("A.", "B.", "A.", "C.", "A.", "B.")) {
      DocumentRecord record = DocumentRecord.of("", text, List.of(), List.of());
      assertThat(two.withJudge(record, Judge::document).text()).isEqualTo(text);
    }
    assertThat(prepared).containsExactly("A.", "B.", "C.", "B.");
  }

  @Test
  void aQueryOrLanguageMakesAnotherDocumentOfTheSameText() {
    gate.complete(null);
    String own = RECORD.replace("{", "{\"query\": \"snow\", ");

    assertThat(json(client.post("/v1/score?query=rain", RECORD)).at("/0/query").asText())
        .isEqualTo("rain");
    assertThat(json(client.post("/v1/score?query=rain", own)).at("/0/query").asText())
        .isEqualTo("snow");
    assertThat(json(client.post("/v1/score?language=German", RECORD)).at("/0/language").asText())
        .isEqualTo("de");
    assertThat(prepared).hasSize(3);
    assertThat(client.post("/v1/score?language=Elvish", RECORD).body()).contains("no language");
  }
}
