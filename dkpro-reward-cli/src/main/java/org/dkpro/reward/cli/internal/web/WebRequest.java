package org.dkpro.reward.cli.internal.web;

import static java.net.HttpURLConnection.HTTP_CLIENT_TIMEOUT;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.internal.Characters;
import org.dkpro.reward.io.internal.Limits;
import org.eclipse.jetty.server.Request;

/** A request whose body has arrived whole. */
public final class WebRequest implements AutoCloseable {
  private final Request request;
  private final Semaphore room;
  private final ByteArrayOutputStream body = new ByteArrayOutputStream();
  private int held;
  private volatile boolean lostNextRequest;

  /**
   * The body takes one permit of {@code room} for each byte past its allowance, as it comes and
   * until closed.
   */
  WebRequest(Request request, Semaphore room) {
    this.request = request;
    this.room = room;
  }

  public byte[] bytes() {
    return body.toByteArray();
  }

  /** Returns the body, which must be UTF-8, without a byte-order mark. */
  public String text() {
    return Characters.utf8(bytes(), "the request's body");
  }

  /** Returns the parameters of the query, decoded. */
  public Map<String, String> query() {
    Map<String, String> query = new LinkedHashMap<>();
    Request.extractQueryParameters(request, UTF_8)
        .forEach(
            field -> {
              if (field.hasMultipleValues()) {
                throw new RewardException("the query gives " + field.getName() + " twice");
              }
              query.put(field.getName(), field.getValue());
            });
    return query;
  }

  /** Does work on this thread, which is interrupted if the client hangs up. */
  public <T> T whileClientWaits(Supplier<T> work) {
    ClientWatch watch =
        new ClientWatch(
            request.getConnectionMetaData().getConnection().getEndPoint(),
            request.getComponents().getScheduler(),
            () -> lostNextRequest = true);
    try (watch) {
      return work.get();
    }
  }

  /**
   * Whether the connection must close after the answer, so that the client sends its next request
   * again.
   */
  boolean lostNextRequest() {
    return lostNextRequest;
  }

  void read(InputStream in, WebServer.ClientLimits limits) throws IOException {
    Instant deadline = Instant.now().plus(limits.patience());
    requireWithin(limits.bodyBytes(), request.getLength());
    byte[] chunk = IOUtils.byteArray();
    for (int count; (count = in.read(chunk)) >= 0; ) {
      requireWithin(limits.bodyBytes(), (long) body.size() + count);
      if (Instant.now().isAfter(deadline)) {
        throw new HttpStatusException(HTTP_CLIENT_TIMEOUT, "the request took too long to arrive");
      }
      int more = Math.max(0, body.size() + count - limits.allowance()) - held;
      if (!room.tryAcquire(more)) {
        throw new HttpStatusException(
            HTTP_UNAVAILABLE, "the server holds too many large requests: try again shortly");
      }
      held += more;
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
    room.release(held);
  }
}
