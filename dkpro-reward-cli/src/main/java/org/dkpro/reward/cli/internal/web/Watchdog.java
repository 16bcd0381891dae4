package org.dkpro.reward.cli.internal.web;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/**
 * Interrupts a thread that has waited too long on its client, which closes that connection. The
 * JDK's own limit on an answer would count the time spent computing it too.
 */
final class Watchdog implements AutoCloseable {
  /** A client may overrun its time by the gap between two checks. */
  private static final int CHECKS_PER_TIMEOUT = 10;

  private final long patience;
  private final Map<Thread, Long> waitingSince = new ConcurrentHashMap<>();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

  @SuppressWarnings("FutureReturnValueIgnored")
  Watchdog(Duration patience) {
    this.patience = patience.toNanos();
    long period = this.patience / CHECKS_PER_TIMEOUT;
    timer.scheduleWithFixedDelay(this::interruptTheLate, period, period, NANOSECONDS);
  }

  /** Runs an exchange with the clock running. */
  void watch(Runnable exchange) {
    restart();
    try {
      exchange.run();
    } finally {
      pause();
    }
  }

  /** Gives this thread's client its full time again. */
  void restart() {
    waitingSince.put(Thread.currentThread(), System.nanoTime());
  }

  /** Stops this thread's clock. No interrupt reaches the work that follows. */
  synchronized void pause() {
    waitingSince.remove(Thread.currentThread());
    Thread.interrupted();
  }

  private synchronized void interruptTheLate() {
    waitingSince.forEach(
        (thread, since) -> {
          if (System.nanoTime() - since > patience) {
            thread.interrupt();
          }
        });
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
