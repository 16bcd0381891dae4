package org.dkpro.reward.cli.internal.web;

import java.io.IOException;
import java.time.Duration;
import org.apache.commons.io.IOUtils;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;

/**
 * Interrupts a thread once its client has hung up. Jetty does not read a connection while it is
 * being answered, so this does.
 */
final class ClientWatch implements AutoCloseable {
  private static final Duration PERIOD = Duration.ofMillis(100);

  private final Thread worker = Thread.currentThread();
  private final EndPoint client;
  private final Scheduler scheduler;
  private final Runnable tookInput;
  private boolean closed;

  /**
   * Starts to watch. It runs {@code tookInput} if it has used up part of a request that was sent
   * ahead.
   */
  ClientWatch(EndPoint client, Scheduler scheduler, Runnable tookInput) {
    this.client = client;
    this.scheduler = scheduler;
    this.tookInput = tookInput;
    scheduler.schedule(this::look, PERIOD);
  }

  private synchronized void look() {
    if (closed) {
      return;
    }
    int read;
    try {
      read = client.fill(BufferUtil.allocate(IOUtils.DEFAULT_BUFFER_SIZE));
    } catch (IOException e) {
      read = -1;
    }
    if (read > 0) {
      tookInput.run();
    }
    if (read < 0) {
      worker.interrupt();
    } else {
      scheduler.schedule(this::look, PERIOD);
    }
  }

  /** Called by the watched thread. No interrupt reaches what it does next. */
  @Override
  public synchronized void close() {
    closed = true;
    Thread.interrupted();
  }
}
