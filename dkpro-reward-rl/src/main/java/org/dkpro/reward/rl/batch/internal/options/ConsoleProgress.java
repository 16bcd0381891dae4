package org.dkpro.reward.rl.batch.internal.options;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import org.dkpro.reward.Progress;

/**
 * Reports long work in whole lines, which suit a terminal and a log alike. Work that ends within a
 * few seconds is not reported, and the lines grow rarer as it goes on.
 */
public final class ConsoleProgress implements Progress {
  private static final long FIRST_PAUSE = Duration.ofSeconds(3).toMillis();
  private static final long LONGEST_PAUSE = Duration.ofSeconds(30).toMillis();
  private static final int REMEMBERED_TASKS = 64;

  /** The pause between lines grows by a second for each this many seconds of work. */
  private static final int SECONDS_PER_LONGER_PAUSE = 10;

  /** A longer time is given in minutes. */
  private static final int MOST_SECONDS = 119;

  private final PrintWriter err;
  private final LongSupplier clock;
  private final long created;
  private final Map<String, TaskStart> tasks = new LinkedHashMap<>();
  private long lastLine;

  private record TaskStart(long time, long done) {}

  public ConsoleProgress(PrintWriter err) {
    this(err, () -> System.nanoTime() / 1_000_000);
  }

  ConsoleProgress(PrintWriter err, LongSupplier milliseconds) {
    this.err = err;
    this.clock = milliseconds;
    this.created = milliseconds.getAsLong();
    this.lastLine = created;
  }

  @Override
  public synchronized void update(String task, long done, long total) {
    long now = clock.getAsLong();
    if (tasks.size() > REMEMBERED_TASKS) {
      tasks.clear();
    }
    TaskStart start = tasks.get(task);
    if (start == null || done < start.done()) {
      start = new TaskStart(now, done);
      tasks.put(task, start);
    }
    if (done == total) {
      tasks.remove(task);
      return;
    }
    long pause = Math.min(LONGEST_PAUSE, FIRST_PAUSE + (now - created) / SECONDS_PER_LONGER_PAUSE);
    if (now - lastLine < pause) {
      return;
    }
    lastLine = now;
    StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "%s: %,d", task, done));
    if (total > 0) {
      line.append(String.format(Locale.ROOT, " of %,d (%d%%)", total, 100 * done / total));
      if (done > start.done()) {
        double each = (double) (now - start.time()) / (done - start.done());
        line.append(", about ").append(roughly((long) (each * (total - done)))).append(" left");
      }
    }
    err.println(line);
    err.flush();
  }

  private static String roughly(long milliseconds) {
    long seconds = milliseconds / 1000 + 1;
    return seconds <= MOST_SECONDS ? seconds + " s" : Math.round(seconds / 60.0) + " min";
  }
}
