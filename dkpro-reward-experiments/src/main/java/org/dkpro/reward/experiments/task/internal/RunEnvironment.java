package org.dkpro.reward.experiments.task.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.io.DocumentRecord;

/** Where and with what an experiment runs. No result depends on it. */
public record RunEnvironment(Path folder, Encoders encoders, int threads, Progress progress) {
  public Path tasks() {
    return folder.resolve("lab");
  }

  /** Returns a reporter that says which step each report is from. */
  Progress progressOf(String step) {
    return (task, done, total) -> progress.update(step + ": " + task, done, total);
  }

  /** Works through records on all threads. The first that fails is named, and ends the work. */
  <T> List<T> map(String step, List<DocumentRecord> records, Function<DocumentRecord, T> work) {
    ExecutorService workers = Executors.newFixedThreadPool(threads);
    try {
      List<Future<T>> pending =
          records.stream().map(record -> workers.submit(() -> named(record, work))).toList();
      List<T> results = new ArrayList<>();
      for (Future<T> result : pending) {
        results.add(result.get());
        progress.update(step, results.size(), records.size());
      }
      return results;
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RewardException("the experiment was interrupted", e);
    } finally {
      workers.shutdownNow();
    }
  }

  private static <T> T named(DocumentRecord record, Function<DocumentRecord, T> work) {
    try {
      return work.apply(record);
    } catch (ModelUnavailableException e) {
      throw e;
    } catch (RewardException e) {
      throw new RewardException("record " + record.id() + ": " + e.getMessage(), e);
    }
  }
}
