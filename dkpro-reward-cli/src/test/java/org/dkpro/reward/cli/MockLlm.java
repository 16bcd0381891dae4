package org.dkpro.reward.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.dkpro.reward.io.internal.Json;

/**
 * An OpenAI-compatible server on loopback that gives the answers that a test has queued, and then
 * repeats the last.
 */
final class MockLlm implements AutoCloseable {
  record Reply(int status, String body) {}

  final List<JsonNode> requests = new CopyOnWriteArrayList<>();
  final List<String> keys = new CopyOnWriteArrayList<>();
  private final List<Reply> replies;
  private final HttpServer server;

  /** A string is an answer, and null a request that is never answered. */
  MockLlm(Object... queued) throws IOException {
    replies =
        Stream.of(queued)
            .map(each -> each instanceof String text ? ended(text, "stop") : (Reply) each)
            .toList();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/v1/chat/completions",
        exchange -> {
          Reply reply = replies.get(Math.min(requests.size(), replies.size() - 1));
          requests.add(Json.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
          keys.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
          if (reply != null) {
            exchange.getResponseHeaders().set("Retry-After", "0");
            exchange.sendResponseHeaders(reply.status, 0);
            exchange.getResponseBody().write(reply.body.getBytes(UTF_8));
            exchange.close();
          }
        });
    server.start();
  }

  static Reply ended(String text, String why) {
    return new Reply(
        200,
        "{\"choices\": [{\"finish_reason\": \"%s\", \"message\": {\"content\": %s}}]}"
            .formatted(why, TextNode.valueOf(text)));
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  String message(int request) {
    return requests.get(request).at("/messages/1/content").asText();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
