package org.dkpro.reward.io.internal;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.RecordReader;
import org.jspecify.annotations.Nullable;

/** Makes readers of records and of other readers, and reads them through. */
public final class RecordReaders {
  private RecordReaders() {}

  /** Returns the reader of one record, which is read when it is asked for. */
  public static RecordReader single(Supplier<DocumentRecord> record) {
    return new RecordReader() {
      private boolean done;

      @Override
      public @Nullable DocumentRecord next() {
        if (done) {
          return null;
        }
        done = true;
        return record.get();
      }

      @Override
      public void close() {}
    };
  }

  /** Returns a reader for which an input with no record is a record that fails. */
  public static RecordReader notEmpty(RecordReader records, Input input) {
    return new RecordReader() {
      private boolean begun;

      @Override
      public @Nullable DocumentRecord next() {
        boolean first = !begun;
        begun = true;
        DocumentRecord record = records.next();
        if (first && record == null) {
          RewardException empty = new RewardException(input + " holds no records");
          throw new BadRecordException(input.id(), Failures.reason(empty), empty);
        }
        return record;
      }

      @Override
      public void close() {
        records.close();
      }
    };
  }

  /** Returns a reader that changes each record of another. */
  public static RecordReader map(RecordReader records, UnaryOperator<DocumentRecord> change) {
    return new RecordReader() {
      @Override
      public @Nullable DocumentRecord next() {
        DocumentRecord record = records.next();
        return record == null ? null : change.apply(record);
      }

      @Override
      public void close() {
        records.close();
      }
    };
  }

  /** Reads from one reader after another, each opened when its turn comes. */
  public static <T> RecordReader chain(List<T> parts, Function<T, RecordReader> open) {
    Iterator<T> rest = parts.iterator();
    return new RecordReader() {
      private @Nullable RecordReader current;

      @Override
      public @Nullable DocumentRecord next() {
        DocumentRecord record = current == null ? null : current.next();
        while (record == null && rest.hasNext()) {
          close();
          current = open.apply(rest.next());
          record = current.next();
        }
        return record;
      }

      @Override
      public void close() {
        if (current != null) {
          current.close();
          current = null;
        }
      }
    };
  }

  /** Returns a reader with a record put back at its front. */
  public static RecordReader withFirst(DocumentRecord first, RecordReader rest) {
    return chain(List.of(single(() -> first), rest), Function.identity());
  }

  /** Hands over each record, or why it cannot be read, and closes the reader. */
  public static void forEach(
      RecordReader records, Consumer<DocumentRecord> good, Consumer<BadRecordException> bad) {
    try (records) {
      while (true) {
        try {
          DocumentRecord record = records.next();
          if (record == null) {
            return;
          }
          good.accept(record);
        } catch (BadRecordException e) {
          bad.accept(e);
        }
      }
    }
  }

  /** Returns all records, or throws at the first that cannot be read, and closes the reader. */
  public static List<DocumentRecord> all(RecordReader records) {
    try (records) {
      return Stream.generate(records::next).takeWhile(Objects::nonNull).toList();
    }
  }
}
