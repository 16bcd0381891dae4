package org.dkpro.reward.cli.internal.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dkpro.reward.cli.internal.web.Client.assertError;
import static org.dkpro.reward.cli.internal.web.Client.json;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.web.WebServer.ClientLimits;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebServerTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final ClientLimits SMALL = new ClientLimits(100, 150, Duration.ofMinutes(1));
  private static final ClientLimits IMPATIENT = new ClientLimits(100, 150, Duration.ofMillis(500));
  private static final Route ECHO = Route.post("/echo", request -> text(request.text()));

  private WebServer server;
  private Client client;

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void explainsWrongPathsMethodsAndEncodingsInJson() {
    start(SMALL, ECHO);

    assertError(client.get("/other"), 404, "nothing at /other");
    assertError(client.get("/echo"), 405, "takes POST");
    assertThat(client.get("/echo").headers().firstValue("Allow")).hasValue("POST");
    byte[] latin = "café".getBytes(ISO_8859_1);
    assertError(
        client.send(client.to("/echo").POST(BodyPublishers.ofByteArray(latin))).join(),
        400,
        "UTF-8");
    assertThat(json(client.post("/echo", "\uFEFFcafé 🌉")).asText()).isEqualTo("café 🌉");
  }

  @Test
  void refusesABodyOverTheLimitWhetherOrNotItsLengthIsDeclared() {
    start(SMALL, ECHO);
    var chunked = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[101]));

    assertError(client.post("/echo", "x".repeat(3_000_000)), 413, "limit of 100 bytes");
    assertError(client.send(client.to("/echo").POST(chunked)).join(), 413, "limit of 100 bytes");
    assertThat(client.post("/echo", "x".repeat(100)).statusCode()).isEqualTo(200);
  }

  @Test
  void boundsTheBodiesInMemoryAndFreesThem() throws InterruptedException {
    CountDownLatch entered = new CountDownLatch(1);
    CompletableFuture<Response> answer = new CompletableFuture<>();
    Route hold =
        Route.post(
            "/hold",
            request -> {
              entered.countDown();
              return answer.join();
            });
    start(SMALL, ECHO, hold);
    var held = client.postLater("/hold", "x".repeat(100));
    entered.await();

    assertError(client.post("/echo", "x".repeat(100)), 503, "too many large requests");
    answer.complete(text(""));
    held.join();
    for (int i = 0; i < 5; i++) {
      assertThat(client.post("/echo", "x".repeat(100)).statusCode()).isEqualTo(200);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:1, , 200",
    "'[::1]:1', , 200",
    "127.0.0.1:1, Origin: http://127.0.0.1:1, 200",
    "127.0.0.1:1, Sec-Fetch-Site: same-origin, 200",
    "127.0.0.1:1, Origin: http://127.0.0.1:2, 403",
    "127.0.0.1:1, Origin: https://other.example, 403",
    "127.0.0.1:1, Origin: null, 403",
    "127.0.0.1:1, Sec-Fetch-Site: same-site, 403",
    "other.example:1, Origin: http://other.example:1, 403",
    "127.0.0.1.other.example, , 403"
  })
  void takesPostsFromProgramsAndItsOwnPagesAlone(String host, String header, int status)
      throws IOException {
    start(SMALL, ECHO);
    String headers = "Host: " + host + (header == null ? "" : "\r\n" + header);

    try (Socket socket = send("POST /echo HTTP/1.1\r\n" + headers + "\r\n\r\n")) {
      assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 " + status);
    }
  }

  @Test
  void stalledClientsHoldUpNobody() throws IOException {
    start(SMALL, ECHO);
    List<Socket> stalled = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      stalled.add(send("POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n"));
    }

    assertThat(json(client.post("/echo", "here")).asText()).isEqualTo("here");
    for (Socket socket : stalled) {
      socket.close();
    }
  }

  @Test
  void dropsClientsThatStallButWaitsForSlowWork() throws Exception {
    int large = 30_000_000;
    start(
        IMPATIENT,
        ECHO,
        Route.get("/large", request -> new Response(200, "text/plain", new byte[large])),
        Route.get("/slow", request -> sleep(IMPATIENT.patience().multipliedBy(4))));

    try (Socket inHeaders = send("POST /echo HTTP/1.1\r\nHo");
        Socket inBody =
            send("POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nabc");
        Socket notReading = send("GET /large HTTP/1.1\r\nHost: localhost\r\n\r\n")) {
      assertThat(notReading.getInputStream().read()).isEqualTo('H');
      assertThat(json(client.get("/slow")).asText()).isEqualTo("rested");
      assertThat(inHeaders.getInputStream().read()).isEqualTo(-1);
      assertThat(inBody.getInputStream().readAllBytes()).asString().startsWith("HTTP/1.1 408");
      assertThat(notReading.getInputStream().readAllBytes().length).isLessThan(large);
    }
  }

  @Test
  void answersWhenAHandlerFailsAndGoesOn() {
    Route broken =
        Route.get(
            "/broken",
            request -> {
              throw new NoClassDefFoundError("thrown by the test");
            });
    start(SMALL, ECHO, broken);

    assertError(client.get("/broken"), 500, "its log");
    assertThat(json(client.post("/echo", "here")).asText()).isEqualTo("here");
  }

  @Test
  void aPortInUseIsAClearError() {
    start(SMALL);
    InetSocketAddress taken = new InetSocketAddress(LOOPBACK, server.uri().getPort());

    assertThatThrownBy(() -> WebServer.start(taken, List.of(), SMALL))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("choose another --port");
  }

  private void start(ClientLimits allowance, Route... routes) {
    server = WebServer.start(new InetSocketAddress(LOOPBACK, 0), List.of(routes), allowance);
    client = new Client(server.uri());
  }

  private Socket send(String bytes) throws IOException {
    Socket socket = new Socket(LOOPBACK, server.uri().getPort());
    socket.setSoTimeout(30_000);
    socket.getOutputStream().write(bytes.getBytes(ISO_8859_1));
    return socket;
  }

  private static Response sleep(Duration time) {
    try {
      Thread.sleep(time.toMillis());
      return text("rested");
    } catch (InterruptedException e) {
      return text("interrupted");
    }
  }

  private static Response text(String text) {
    return Response.json(200, TextNode.valueOf(text));
  }
}
