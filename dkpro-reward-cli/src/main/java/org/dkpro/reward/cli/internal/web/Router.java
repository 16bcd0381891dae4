package org.dkpro.reward.cli.internal.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CLIENT_TIMEOUT;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.internal.Limits;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a request whole, hands it to its route, and sends the answer. Every error is JSON. */
final class Router extends Handler.Abstract {
  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

  /** Inline code is allowed for the report, which is framed and has a stricter policy itself. */
  private static final String POLICY =
      "default-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'";

  private final List<Route> routes;
  private final OriginCheck origins;
  private final WebServer.ClientLimits limits;
  private final Semaphore room;

  Router(List<Route> routes, OriginCheck origins, WebServer.ClientLimits limits) {
    this.routes = List.copyOf(routes);
    this.origins = origins;
    this.limits = limits;
    room = new Semaphore(limits.heldBytes());
  }

  @Override
  public boolean handle(Request request, org.eclipse.jetty.server.Response response, Callback done)
      throws IOException {
    // A client that waits for its answer is not idle.
    request.addIdleTimeoutListener(timeout -> false);
    InputStream body = Request.asInputStream(request);
    Response answer;
    try (WebRequest whole = new WebRequest(request, room)) {
      answer = answer(request, whole, body, response.getHeaders());
      if (whole.lostNextRequest()) {
        response.getHeaders().put("Connection", "close");
      }
    }
    if (answer.status() != HTTP_CLIENT_TIMEOUT && !request.getHeaders().contains("Expect")) {
      // To close on a client that is still sending would reset the connection and lose the answer.
      IOUtils.skip(body, limits.heldBytes() + (long) Limits.REQUEST);
    }
    send(answer, response, done);
    return true;
  }

  /** Answers for Jetty where it turns a request down itself. */
  static boolean handleError(
      Request request, org.eclipse.jetty.server.Response response, Callback done) {
    send(
        Response.error(
            response.getStatus(), String.valueOf(request.getAttribute(ErrorHandler.ERROR_MESSAGE))),
        response,
        done);
    return true;
  }

  private Response answer(
      Request request, WebRequest whole, InputStream body, HttpFields.Mutable headers) {
    try {
      origins.check(request.getMethod(), request.getHeaders());
      Route route = route(request, headers);
      whole.read(body, limits);
      return route.handler().apply(whole);
    } catch (IOException | CancellationException e) {
      return Response.error(
          HTTP_CLIENT_TIMEOUT, "the client stalled, or closed its side of the connection");
    } catch (HttpStatusException e) {
      return Response.error(e.status(), Failures.reason(e));
    } catch (RewardException e) {
      return Response.error(HTTP_BAD_REQUEST, Failures.reason(e));
    } catch (OutOfMemoryError e) {
      return Response.error(HTTP_UNAVAILABLE, "the server is " + Failures.reason(e));
    } catch (RuntimeException | Error e) {
      if (e instanceof HttpException refusal) {
        return Response.error(refusal.getCode(), refusal.getReason());
      }
      LOG.error("A request to {} failed", request.getHttpURI().getPath(), e);
      return Response.error(HTTP_INTERNAL_ERROR, "the server failed: its log says why");
    }
  }

  private Route route(Request request, HttpFields.Mutable headers) {
    String path = request.getHttpURI().getDecodedPath();
    String method = request.getMethod().equals("HEAD") ? "GET" : request.getMethod();
    List<Route> here = routes.stream().filter(route -> route.path().equals(path)).toList();
    if (here.isEmpty()) {
      throw new HttpStatusException(HTTP_NOT_FOUND, "there is nothing at " + path);
    }
    for (Route route : here) {
      if (route.method().equals(method)) {
        return route;
      }
    }
    String allowed = here.stream().map(Route::method).collect(Collectors.joining(", "));
    headers.put("Allow", allowed);
    throw new HttpStatusException(HTTP_BAD_METHOD, path + " takes " + allowed + ", not " + method);
  }

  private static void send(
      Response answer, org.eclipse.jetty.server.Response response, Callback done) {
    response.setStatus(answer.status());
    HttpFields.Mutable headers = response.getHeaders();
    headers.put("Content-Type", answer.type() + "; charset=utf-8");
    headers.put("Content-Security-Policy", POLICY);
    headers.put("X-Content-Type-Options", "nosniff");
    headers.put("Cache-Control", "no-store");
    if (answer.status() == HTTP_UNAVAILABLE) {
      headers.put("Retry-After", "1");
    }
    response.write(true, ByteBuffer.wrap(answer.body()), done);
  }
}
