package org.dkpro.reward.cli.internal.serve;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the judges of the documents last scored, since a trainer sends one document many times. A
 * judge serves one request at a time, and those that come while it is being prepared wait for it.
 */
final class JudgeCache {
  /** What a judge weighs whatever its document's length, as a number of characters. */
  private static final int OVERHEAD = 2000;

  /** The references are part of it for the rewards that are ROUGE against them. */
  private record DocumentKey(
      String text, List<Source> sources, String language, String query, List<String> references) {
    int weight() {
      return OVERHEAD
          + text.length()
          + query.length()
          + references.stream().mapToInt(String::length).sum();
    }
  }

  private static final class Slot {
    private final Lock lock = new ReentrantLock();
    private @Nullable Judge judge;
  }

  private final Function<DocumentRecord, Judge> prepare;
  private final long capacity;
  private final Map<DocumentKey, Slot> slots =
      new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
  private long weight;

  /** The capacity counts characters. The latest document is kept even if it is larger. */
  JudgeCache(Function<DocumentRecord, Judge> prepare, long capacity) {
    this.prepare = prepare;
    this.capacity = capacity;
  }

  <T> T withJudge(DocumentRecord record, Function<Judge, T> work) {
    Slot slot =
        slot(
            new DocumentKey(
                record.text(),
                record.sources(),
                record.language(),
                record.query(),
                record.references()));
    try {
      slot.lock.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the wait was interrupted");
    }
    try {
      Judge judge = slot.judge != null ? slot.judge : prepare.apply(record);
      // A judge that fails midway may be left in any state, so only one that succeeds is kept.
      slot.judge = null;
      T result = work.apply(judge);
      slot.judge = judge;
      return result;
    } finally {
      slot.lock.unlock();
    }
  }

  private synchronized Slot slot(DocumentKey key) {
    Slot slot = slots.get(key);
    if (slot == null) {
      weight += key.weight();
      for (Iterator<DocumentKey> eldest = slots.keySet().iterator();
          weight > capacity && eldest.hasNext(); ) {
        weight -= eldest.next().weight();
        eldest.remove();
      }
      slot = new Slot();
      slots.put(key, slot);
    }
    return slot;
  }
}
