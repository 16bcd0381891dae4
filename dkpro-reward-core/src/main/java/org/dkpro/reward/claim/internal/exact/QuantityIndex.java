package org.dkpro.reward.claim.internal.exact;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dkpro.reward.text.language.internal.QuantityWords;
import org.dkpro.reward.text.quantity.internal.Quantity;
import org.dkpro.reward.text.quantity.internal.Quantity.Amount;
import org.dkpro.reward.text.quantity.internal.Quantity.Date;

/**
 * A document's quantities by value, so that a claim is not compared with every one. For one thread.
 */
final class QuantityIndex {
  record Placed(Quantity quantity, int statement) {}

  /** The quantities that support one, and their statements, both in order. */
  record Matches(List<Placed> quantities, int[] statements) {}

  /**
   * Wider than any allowance that {@link Quantity.Reading} makes for a hedge, and for a conversion.
   */
  private static final double HEDGED = 0.6;

  private static final double CONVERTED = 0.03;

  private static final int DAYS_A_MONTH = 32;

  private final List<Placed> all = new ArrayList<>();
  private final Map<QuantityWords.Unit, NavigableMap<Double, IntList>> amounts = new HashMap<>();
  private final NavigableMap<Integer, IntList> days = new TreeMap<>();
  private final Map<List<?>, Matches> found = new HashMap<>();

  void add(Placed placed) {
    if (placed.quantity instanceof Amount amount) {
      for (Quantity.Reading reading : amount.readings()) {
        amounts
            .computeIfAbsent(reading.unit(), unit -> new TreeMap<>())
            .computeIfAbsent(reading.value(), value -> new IntArrayList())
            .add(all.size());
      }
    } else {
      for (Quantity.Day day : ((Date) placed.quantity).readings()) {
        days.computeIfAbsent(day.month() * DAYS_A_MONTH + day.day(), key -> new IntArrayList())
            .add(all.size());
      }
    }
    all.add(placed);
  }

  Matches supporting(Quantity claimed) {
    List<?> key =
        claimed instanceof Amount amount
            ? List.of(amount.readings(), amount.hedge())
            : ((Date) claimed).readings();
    return found.computeIfAbsent(
        key,
        unused -> {
          List<Placed> equal =
              near(claimed)
                  .flatMapToInt(IntList::intStream)
                  .sorted()
                  .distinct()
                  .mapToObj(all::get)
                  .filter(each -> each.quantity.supports(claimed))
                  .toList();
          return new Matches(
              equal, equal.stream().mapToInt(Placed::statement).distinct().toArray());
        });
  }

  private Stream<IntList> near(Quantity claimed) {
    if (claimed instanceof Amount amount) {
      return amount.readings().stream()
          .flatMap(
              reading ->
                  amounts.entrySet().stream()
                      .flatMap(own -> near(reading, amount.hedge(), own.getKey(), own.getValue())));
    }
    return ((Date) claimed)
        .readings().stream()
            .flatMap(
                day -> {
                  int key = day.month() * DAYS_A_MONTH + day.day();
                  return days
                      .subMap(key, key + (day.day() == 0 ? DAYS_A_MONTH : 1))
                      .values()
                      .stream();
                });
  }

  private static Stream<IntList> near(
      Quantity.Reading claimed,
      Quantity.Hedge hedge,
      QuantityWords.Unit unit,
      NavigableMap<Double, IntList> byValue) {
    boolean asWritten =
        unit.equals(claimed.unit())
            || unit.equals(QuantityWords.Unit.NONE)
            || claimed.unit().equals(QuantityWords.Unit.NONE);
    if (!asWritten && !unit.dimension().equals(claimed.unit().dimension())) {
      return Stream.empty();
    }
    double reach =
        claimed.precision()
            + Math.abs(claimed.value())
                * (hedge != Quantity.Hedge.NONE ? HEDGED : asWritten ? 1e-8 : CONVERTED);
    double scale = asWritten ? 1 : claimed.unit().size() / unit.size();
    return Double.isFinite(reach)
        ? byValue
            .subMap(
                (claimed.value() - reach) * scale, true, (claimed.value() + reach) * scale, true)
            .values()
            .stream()
        : Stream.empty();
  }
}
