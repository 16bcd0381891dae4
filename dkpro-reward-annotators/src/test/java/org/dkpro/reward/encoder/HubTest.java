package org.dkpro.reward.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;
import org.dkpro.reward.encoder.internal.hub.Checksum;
import org.dkpro.reward.encoder.internal.hub.Environment;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Downloads from a local server that answers as the hub does, redirects included. */
class HubTest {
  private static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";
  private static final EncoderSpec MAIN = EncoderSpec.of("acme/tiny", Pooling.MEAN);
  private static final EncoderSpec PINNED = new EncoderSpec("acme/tiny", COMMIT, Pooling.MEAN);

  enum Fault {
    NONE,
    CUT,
    ALTERED,
    OVERLOADED
  }

  @TempDir Path home;
  private final Map<String, String> variables = new HashMap<>();
  private HttpServer server;
  private volatile Fault fault = Fault.NONE;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/acme/tiny/resolve/", this::resolve);
    server.createContext("/files/", this::send);
    server.createContext(
        "/tiny/",
        renamed -> {
          renamed.getResponseHeaders().set("Location", "/acme" + renamed.getRequestURI());
          reply(renamed, 307);
        });
    server.start();
    variables.put("HF_HOME", home.toString());
    variables.put("HF_ENDPOINT", endpoint() + "/");
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private String endpoint() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private static Path file(HttpExchange exchange) {
    return Fixtures.path("tiny-bert")
        .resolve(Path.of(exchange.getRequestURI().getPath()).getFileName());
  }

  private void resolve(HttpExchange exchange) throws IOException {
    Path file = file(exchange);
    if (!Files.exists(file)) {
      reply(exchange, 404);
      return;
    }
    String sum = DigestUtils.sha256Hex(Files.readAllBytes(file));
    exchange.getResponseHeaders().set("X-Repo-Commit", COMMIT);
    exchange.getResponseHeaders().set("X-Linked-Etag", '"' + sum + '"');
    exchange.getResponseHeaders().set("Location", endpoint() + "/files/" + file.getFileName());
    reply(exchange, 302);
  }

  private void send(HttpExchange exchange) throws IOException {
    byte[] bytes = Files.readAllBytes(file(exchange));
    Fault now = file(exchange).endsWith(Checkpoint.WEIGHTS) ? fault : Fault.NONE;
    if (now == Fault.OVERLOADED) {
      reply(exchange, 503);
      return;
    }
    if (now == Fault.ALTERED) {
      bytes[bytes.length / 2] ^= 1;
    }
    exchange.sendResponseHeaders(200, bytes.length);
    exchange.getResponseBody().write(bytes, 0, now == Fault.CUT ? 1000 : bytes.length);
    exchange.getResponseBody().flush();
    if (now == Fault.CUT) {
      throw new IOException("The server drops the connection");
    }
    exchange.close();
  }

  private static void reply(HttpExchange exchange, int status) throws IOException {
    exchange.sendResponseHeaders(status, -1);
    exchange.close();
  }

  private Encoders.Builder builder() {
    return new Encoders.Builder(new Environment(variables)).cacheSize(0);
  }

  private void assertEncodes(Encoders.Builder builder, EncoderSpec spec) throws IOException {
    Fixtures.Pooled expected = Fixtures.vectors("tiny-bert").get(0);
    try (Encoders encoders = builder.build()) {
      assertThat(encoders.get(spec).encode(List.of(expected.text()))[0])
          .containsExactly(expected.mean(), within(1e-4f));
    }
  }

  private Path snapshot() {
    return home.resolve("hub/models--acme--tiny/snapshots/" + COMMIT);
  }

  @Test
  void downloadsIntoPythonsLayoutAndThenNeedsNoNetwork() throws IOException {
    assertEncodes(builder(), MAIN);
    assertThat(home.resolve("hub/models--acme--tiny/refs/main")).hasContent(COMMIT);
    assertThat(snapshot().resolve(Checkpoint.WEIGHTS))
        .hasSameBinaryContentAs(Fixtures.path("tiny-bert/model.safetensors"));

    server.stop(0);
    assertEncodes(builder(), MAIN);
    try (Encoders encoders = builder().build()) {
      assertThat(encoders.pin(MAIN)).isEqualTo(PINNED);
    }
  }

  @Test
  void followsARenamedModel() throws IOException {
    assertEncodes(builder(), EncoderSpec.of("tiny", Pooling.MEAN));
  }

  @ParameterizedTest
  @CsvSource({"CUT, cut after 1000 of", "ALTERED, checksum", "OVERLOADED, HTTP 503"})
  void aFailedDownloadLeavesNothingAndTheNextOneWorks(Fault failure, String message)
      throws IOException {
    fault = failure;
    assertThatThrownBy(() -> assertEncodes(builder(), PINNED))
        .isInstanceOf(ModelUnavailableException.class)
        .hasMessageContainingAll(Checkpoint.WEIGHTS, message);
    try (Stream<Path> files = Files.walk(home)) {
      assertThat(files.map(Path::toString)).noneMatch(f -> f.matches(".*(part|safetensors)"));
    }
    fault = Fault.NONE;
    assertEncodes(builder(), PINNED);
  }

  @Test
  void withNoNetworkTheErrorSaysWhatToPutWhere() throws IOException {
    server.stop(0);
    assertThatThrownBy(() -> assertEncodes(builder(), PINNED))
        .isInstanceOf(ModelUnavailableException.class)
        .hasMessageContainingAll(
            Checkpoint.WEIGHTS, endpoint() + "/acme/tiny/tree/" + COMMIT, snapshot().toString());
  }

  @Test
  void offlineModeAsksNoServer() {
    variables.put("HF_HUB_OFFLINE", "TRUE");
    assertThatThrownBy(() -> assertEncodes(builder(), MAIN)).hasMessageContaining("HF_HUB_OFFLINE");
  }

  @Test
  void anUnknownModelIsNamed() {
    assertThatThrownBy(() -> assertEncodes(builder(), EncoderSpec.of("acme/absent", Pooling.CLS)))
        .hasMessageContainingAll("acme/absent", "no such model");
  }

  @Test
  void deletingADamagedFileMendsIt() throws IOException {
    assertEncodes(builder(), PINNED);
    Path weights = snapshot().resolve(Checkpoint.WEIGHTS);
    Files.writeString(weights, "damaged");
    assertThatThrownBy(() -> assertEncodes(builder(), PINNED))
        .hasMessageContainingAll(weights.toString(), "Delete it");
    Files.delete(weights);
    assertEncodes(builder(), PINNED);
  }

  @Test
  void aFullCacheNeedsNoModel(@TempDir Path cache) throws IOException {
    Encoders.Builder cached = builder().cacheFolder(cache).cacheSize(1 << 20);
    assertEncodes(cached, PINNED);
    Files.delete(snapshot().resolve(Checkpoint.WEIGHTS));
    server.stop(0);
    assertEncodes(cached, PINNED);
  }

  @Test
  void checksAGitBlobId() throws IOException {
    // echo hello | git hash-object --stdin
    Checksum hello = new Checksum("ce013625030ba8dba906f756967f9e9ca394464a");
    assertThat(hello.matches(Files.writeString(home.resolve("a"), "hello\n"))).isTrue();
    assertThat(hello.matches(Files.writeString(home.resolve("b"), "hallo\n"))).isFalse();
  }

  @Test
  void theHubCacheVariableComesBeforeTheHomeVariable() {
    variables.put("HF_HUB_CACHE", "models");
    assertThat(new Environment(variables).hubCache()).isEqualTo(Path.of("models"));
  }
}
