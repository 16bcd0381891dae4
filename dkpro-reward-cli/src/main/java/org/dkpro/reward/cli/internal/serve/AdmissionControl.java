package org.dkpro.reward.cli.internal.serve;

import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.dkpro.reward.cli.internal.web.HttpStatusException;

/** Lets a few requests work and some more wait their turn. The rest are refused at once. */
final class AdmissionControl {
  private final int workers;
  private final Semaphore working;
  private final Semaphore admitted;
  private final Duration longestWait;

  /** The wait has an end because the server cannot tell when a client has given up. */
  AdmissionControl(int workers, int queue, Duration longestWait) {
    this.workers = workers;
    this.longestWait = longestWait;
    working = new Semaphore(workers, true);
    admitted = new Semaphore(Math.addExact(workers, queue));
  }

  <T> T inTurn(Supplier<T> work) {
    if (!admitted.tryAcquire()) {
      throw busy();
    }
    try {
      if (!working.tryAcquire(longestWait.toMillis(), MILLISECONDS)) {
        throw busy();
      }
      try {
        return work.get();
      } finally {
        working.release();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw busy();
    } finally {
      admitted.release();
    }
  }

  int working() {
    return workers - working.availablePermits();
  }

  int waiting() {
    return working.getQueueLength();
  }

  private static HttpStatusException busy() {
    return new HttpStatusException(HTTP_UNAVAILABLE, "the server is busy: try again shortly");
  }
}
