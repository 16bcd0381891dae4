package org.dkpro.reward.cli.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.dkpro.reward.io.internal.Json;

/** Calls a server that a test has started. */
public record Client(URI base) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static JsonNode json(HttpResponse<String> response) {
    return Json.parse(response.body());
  }

  public static void assertError(HttpResponse<String> response, int status, String cause) {
    assertThat(json(response).path("error").asText()).contains(cause);
    assertThat(response.statusCode()).isEqualTo(status);
  }

  public HttpResponse<String> get(String path) {
    return send(to(path)).join();
  }

  public HttpResponse<String> post(String path, Object body) {
    return postLater(path, body).join();
  }

  public CompletableFuture<HttpResponse<String>> postLater(String path, Object body) {
    return send(to(path).POST(BodyPublishers.ofString(body.toString())));
  }

  public HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(base.resolve(path)).timeout(Duration.ofMinutes(2));
  }

  public CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return HTTP.sendAsync(request.build(), BodyHandlers.ofString());
  }
}
