package org.dkpro.reward.cli.internal.web;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.internal.Limits;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/**
 * The Jetty server under {@code serve} and {@code rate}. Each request has a thread of its own, so a
 * slow client holds up nobody else.
 */
public final class WebServer implements AutoCloseable {
  /**
   * What clients may ask of the server.
   *
   * @param bodyBytes the size of one request's body
   * @param heldBytes the size of all large bodies in memory at one time
   * @param patience the time to send a request, and the longest pause in taking its answer
   */
  public record ClientLimits(int bodyBytes, int heldBytes, Duration patience) {
    /** How many bodies of the largest size may be in memory at one time. */
    private static final int HELD_BODIES = 8;

    public static final ClientLimits DEFAULT =
        new ClientLimits(Limits.REQUEST, HELD_BODIES * Limits.REQUEST, Duration.ofSeconds(30));

    /** Returns the size of a body for which there is always room. */
    int allowance() {
      return heldBytes / MOST_REQUESTS;
    }
  }

  private static final int MOST_REQUESTS = 2000;
  private static final Duration LONGEST_DRAIN = Duration.ofMinutes(10);

  private final ServerConnector connector;
  private final InetAddress address;

  private WebServer(ServerConnector connector, InetAddress address) {
    this.connector = connector;
    this.address = address;
  }

  public static WebServer start(InetSocketAddress at, List<Route> routes, ClientLimits limits) {
    Server server = new Server(new QueuedThreadPool(MOST_REQUESTS));
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
    connector.setHost(at.getAddress().getHostAddress());
    connector.setPort(at.getPort());
    connector.setAcceptQueueSize(MOST_REQUESTS);
    connector.setIdleTimeout(limits.patience().toMillis());
    server.addConnector(connector);
    server.setHandler(new GracefulHandler(new Router(routes, new OriginCheck(at), limits)));
    server.setErrorHandler(Router::handleError);
    server.setStopTimeout(LONGEST_DRAIN.toMillis());
    try {
      server.start();
    } catch (Exception e) {
      throw new RewardException(
          "cannot listen on port %s of %s (%s): choose another --port or --host"
              .formatted(
                  at.getPort(), at.getHostString(), ExceptionUtils.getRootCause(e).getMessage()),
          e);
    }
    return new WebServer(connector, at.getAddress());
  }

  /** Returns the address of the front page, as this machine reaches it. */
  public URI uri() {
    String host = address.isAnyLocalAddress() ? "localhost" : address.getHostAddress();
    try {
      return new URI("http", null, host, connector.getLocalPort(), "/", null, null);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Blocks until the process is asked to end or this thread is interrupted. */
  public void serveUntilStopped() {
    StopSignal.await();
  }

  /** Takes no more requests, and waits until those in progress are answered. */
  @Override
  public void close() {
    boolean interrupted = Thread.interrupted();
    try {
      connector.getServer().stop();
    } catch (Exception e) {
      throw new RewardException("the server stopped before it had answered every request", e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
