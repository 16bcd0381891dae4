package org.dkpro.reward.cli.internal.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.apache.commons.io.IOUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.internal.Limits;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The HTTP layer under {@code serve} and {@code rate}. Each request has a thread of its own and is
 * read whole before its handler runs, so a slow client holds up nobody else.
 */
public final class WebServer implements AutoCloseable {
  /**
   * What clients may ask of the server.
   *
   * @param bodyBytes the size of one request's body
   * @param heldBytes the size of all bodies in memory at one time
   * @param patience the time to send a request, and again to take its answer
   */
  public record ClientLimits(int bodyBytes, int heldBytes, Duration patience) {
    /** How many bodies of the largest size may be in memory at one time. */
    private static final int HELD_BODIES = 8;

    public static final ClientLimits DEFAULT =
        new ClientLimits(Limits.REQUEST, HELD_BODIES * Limits.REQUEST, Duration.ofSeconds(30));
  }

  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
  private static final int MOST_EXCHANGES = 1000;

  /** Inline code is allowed for the report, which is framed and has a stricter policy itself. */
  private static final String POLICY =
      "default-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'";

  static {
    // The JDK writes headers and body apart, which Nagle's algorithm makes a wait of 40 ms.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
  }

  private final HttpServer server;
  private final InetAddress address;
  private final List<Route> routes;
  private final ClientLimits limits;
  private final OriginCheck origins;
  private final Semaphore room;
  private final Watchdog watchdog;
  private final ExecutorService threads =
      new ThreadPoolExecutor(0, MOST_EXCHANGES, 1, MINUTES, new SynchronousQueue<>());

  private WebServer(
      HttpServer server, InetSocketAddress at, List<Route> routes, ClientLimits limits) {
    this.server = server;
    this.address = at.getAddress();
    this.routes = List.copyOf(routes);
    this.limits = limits;
    origins = new OriginCheck(at);
    room = new Semaphore(limits.heldBytes());
    watchdog = new Watchdog(limits.patience());
  }

  public static WebServer start(InetSocketAddress at, List<Route> routes, ClientLimits limits) {
    HttpServer server;
    try {
      server = HttpServer.create(at, MOST_EXCHANGES);
    } catch (IOException e) {
      throw new RewardException(
          "cannot listen on port %s of %s (%s): choose another --port or --host"
              .formatted(at.getPort(), at.getHostString(), e.getMessage()),
          e);
    }
    WebServer web = new WebServer(server, at, routes, limits);
    server.createContext("/", web::exchange);
    server.setExecutor(exchange -> web.threads.execute(() -> web.watchdog.watch(exchange)));
    server.start();
    return web;
  }

  /** Returns the address of the front page, as this machine reaches it. */
  public URI uri() {
    String host = address.isAnyLocalAddress() ? "localhost" : address.getHostAddress();
    try {
      return new URI("http", null, host, server.getAddress().getPort(), "/", null, null);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Blocks until the process is ended or this thread is interrupted. */
  public void serveUntilStopped() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
    watchdog.close();
  }

  private void exchange(HttpExchange exchange) throws IOException {
    Response response;
    try (Request request = new Request(exchange, room)) {
      response = answer(exchange, request);
    }
    watchdog.restart();
    send(exchange, response);
  }

  private Response answer(HttpExchange exchange, Request request) throws IOException {
    try {
      origins.check(exchange.getRequestMethod(), exchange.getRequestHeaders());
      Route route = route(exchange);
      request.read(limits.bodyBytes());
      watchdog.pause();
      return route.handler().apply(request);
    } catch (HttpStatusException e) {
      return Response.error(e.status(), Failures.reason(e));
    } catch (RewardException e) {
      return Response.error(HTTP_BAD_REQUEST, Failures.reason(e));
    } catch (OutOfMemoryError e) {
      return Response.error(HTTP_UNAVAILABLE, "the server is " + Failures.reason(e));
    } catch (RuntimeException | Error e) {
      // The JDK would leave the connection open after an Error, and the client waiting.
      LOG.error("A request to {} failed", exchange.getRequestURI().getRawPath(), e);
      return Response.error(HTTP_INTERNAL_ERROR, "the server failed: its log says why");
    }
  }

  private Route route(HttpExchange exchange) {
    String path = exchange.getRequestURI().getPath();
    String method = isHead(exchange) ? "GET" : exchange.getRequestMethod();
    List<Route> here = routes.stream().filter(route -> route.path().equals(path)).toList();
    if (here.isEmpty()) {
      throw new HttpStatusException(HTTP_NOT_FOUND, "there is nothing at " + path);
    }
    for (Route route : here) {
      if (route.method().equals(method)) {
        return route;
      }
    }
    String allowed = here.stream().map(Route::method).collect(joining(", "));
    exchange.getResponseHeaders().set("Allow", allowed);
    throw new HttpStatusException(HTTP_BAD_METHOD, path + " takes " + allowed + ", not " + method);
  }

  private static void send(HttpExchange exchange, Response response) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", response.type() + "; charset=utf-8");
    headers.set("Content-Security-Policy", POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-store");
    if (response.status() == HTTP_UNAVAILABLE) {
      headers.set("Retry-After", "1");
    }
    if (isHead(exchange)) {
      exchange.sendResponseHeaders(response.status(), -1);
    } else {
      exchange.sendResponseHeaders(response.status(), response.body().length);
      OutputStream out = exchange.getResponseBody();
      // The JDK keeps a buffer of twice the largest write for as long as the connection lasts.
      IOUtils.writeChunked(response.body(), out);
      out.flush();
      // To close on a client that is still sending would reset the connection and lose the answer.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
    }
    exchange.close();
  }

  private static boolean isHead(HttpExchange exchange) {
    return exchange.getRequestMethod().equals("HEAD");
  }
}
