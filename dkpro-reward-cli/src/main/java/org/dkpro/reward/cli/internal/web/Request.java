package org.dkpro.reward.cli.internal.web;

import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ByteArrayOutputStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.internal.Limits;

/** A request whose body has arrived whole. */
public final class Request implements AutoCloseable {
  private final HttpExchange exchange;
  private final Semaphore room;
  private final ByteArrayOutputStream body = new ByteArrayOutputStream();

  /** The body takes one permit of {@code room} for each byte, as it comes and until closed. */
  Request(HttpExchange exchange, Semaphore room) {
    this.exchange = exchange;
    this.room = room;
  }

  public byte[] bytes() {
    return body.toByteArray();
  }

  /** Returns the body, which must be UTF-8, without a byte-order mark. */
  public String text() {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(body.toByteArray())).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new RewardException("the request's body is not valid UTF-8", e);
    }
  }

  /** Returns the parameters of the query, decoded. */
  public Map<String, String> query() {
    Map<String, String> query = new LinkedHashMap<>();
    String raw = exchange.getRequestURI().getRawQuery();
    for (String parameter : raw == null ? new String[0] : raw.split("&", -1)) {
      String[] parts = parameter.split("=", 2);
      String name = URLDecoder.decode(parts[0], UTF_8);
      String value = parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "";
      if (!parameter.isEmpty() && query.put(name, value) != null) {
        throw new RewardException("the query gives " + name + " twice");
      }
    }
    return query;
  }

  void read(int limit) throws IOException {
    String declared = exchange.getRequestHeaders().getFirst("Content-Length");
    requireWithin(limit, declared == null ? 0 : Long.parseLong(declared));
    byte[] chunk = IOUtils.byteArray();
    for (int count; (count = exchange.getRequestBody().read(chunk)) >= 0; ) {
      requireWithin(limit, (long) body.size() + count);
      if (!room.tryAcquire(count)) {
        throw new HttpStatusException(
            HTTP_UNAVAILABLE, "the server holds too many large requests: try again shortly");
      }
      body.write(chunk, 0, count);
    }
  }

  private static void requireWithin(int limit, long size) {
    if (size > limit) {
      throw new HttpStatusException(
          HTTP_ENTITY_TOO_LARGE, Limits.passed("the request", limit, "bytes"));
    }
  }

  @Override
  public void close() {
    room.release(body.size());
  }
}
