package org.dkpro.reward.cli.internal.batch;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;

/**
 * Works on records in several threads, and hands over their outcomes in the order of the input. It
 * reads only a few records ahead, on a thread of its own, so that a result never waits for more
 * input.
 */
final class OrderedExecutor implements AutoCloseable {
  /** Enough records in the queue that one slow document does not leave the other threads idle. */
  private static final int AHEAD_PER_THREAD = 4;

  private final BlockingQueue<CompletableFuture<Optional<RecordOutcome>>> queue;
  private final ExecutorService workers;
  private final Thread reading;

  OrderedExecutor(RecordReader records, int threads, Function<DocumentRecord, RecordOutcome> work) {
    queue = new ArrayBlockingQueue<>(AHEAD_PER_THREAD * threads);
    workers = Executors.newFixedThreadPool(threads, OrderedExecutor::daemon);
    reading = daemon(() -> read(records, work));
    reading.start();
  }

  /** Waits for the next outcome, which is empty after the last. Throws what the work threw. */
  Optional<RecordOutcome> next() throws InterruptedException {
    try {
      return queue.take().join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  @Override
  public void close() {
    reading.interrupt();
    workers.shutdownNow();
  }

  private void read(RecordReader records, Function<DocumentRecord, RecordOutcome> work) {
    try {
      try (records) {
        while (submit(records, work)) {
          // The queue's bound holds this loop back.
        }
        queue.put(CompletableFuture.completedFuture(Optional.empty()));
      } catch (RuntimeException | Error e) {
        queue.put(CompletableFuture.failedFuture(e));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean submit(RecordReader records, Function<DocumentRecord, RecordOutcome> work)
      throws InterruptedException {
    try {
      DocumentRecord record = records.next();
      if (record == null) {
        return false;
      }
      queue.put(CompletableFuture.supplyAsync(() -> Optional.of(work.apply(record)), workers));
    } catch (BadRecordException e) {
      RecordOutcome failed = new RecordOutcome.Failed(e.id(), String.valueOf(e.getMessage()));
      queue.put(CompletableFuture.completedFuture(Optional.of(failed)));
    }
    return true;
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "dkpro-reward-batch");
    thread.setDaemon(true);
    return thread;
  }
}
