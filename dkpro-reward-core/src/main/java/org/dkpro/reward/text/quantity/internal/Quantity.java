package org.dkpro.reward.text.quantity.internal;

import java.text.Normalizer;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.internal.QuantityWords.Unit;

/** A number or a date that a sentence states. */
public sealed interface Quantity {
  /** Returns where it lies in its sentence, with its sign, currency, scale and unit. */
  Span span();

  /** Whether a document that has this supports the quantity of a claim. */
  boolean supports(Quantity claimed);

  /** Whether this could stand in the other's place, being of the same kind. */
  boolean isOfKind(Quantity other);

  /** Returns its digits, as its sentence writes them. */
  default String digits(String sentence) {
    return StringUtils.getDigits(Normalizer.normalize(span().of(sentence), Normalizer.Form.NFKC));
  }

  /**
   * Whether another is of its kind, and has its digits but for two neighbours in swapped places.
   */
  default boolean isJumbledIn(String sentence, Quantity other, String otherSentence) {
    boolean sameKind =
        (this instanceof Amount own && other instanceof Amount amount)
            ? own.sharesDimension(amount)
            : isOfKind(other);
    String right = digits(sentence);
    String wrong = other.digits(otherSentence);
    int at = StringUtils.indexOfDifference(right, wrong);
    return sameKind
        && at >= 0
        && at + 1 < right.length()
        && wrong.equals(
            right.substring(0, at)
                + right.charAt(at + 1)
                + right.charAt(at)
                + right.substring(at + 2));
  }

  /**
   * One way to read a number. "62m" has two: 62 million, and 62 metres.
   *
   * @param value without its sign, and counted in its own unit
   * @param precision half the last digit's worth
   */
  record Reading(double value, double precision, Unit unit) {
    /** A number with no hedge may be rounded by this share at most. */
    private static final double ROUNDING = 0.04;

    private static final double HEDGED = 0.1;

    /** "More than 50" is said of up to this many times as much. */
    private static final double BOUNDED = 1.5;

    /** Months differ in length, and converted figures are rounded. */
    private static final double CONVERTED = 0.02;

    boolean supports(Reading claimed, Hedge hedge) {
      boolean plain = unit.equals(Unit.NONE) || claimed.unit.equals(Unit.NONE);
      if (!plain && !unit.dimension().equals(claimed.unit.dimension())) {
        return false;
      }
      double own = plain ? value : value * unit.size() / claimed.unit.size();
      double slack = Math.min(claimed.precision, ROUNDING * own);
      slack = Math.max(slack, (plain || unit.equals(claimed.unit) ? 1e-9 : CONVERTED) * own);
      return Math.abs(own - claimed.value) <= slack
          || switch (hedge) {
            case NONE -> false;
            case ABOUT ->
                Math.abs(own - claimed.value)
                    <= Math.max(claimed.precision, HEDGED * claimed.value);
            case ABOVE -> own > claimed.value && own <= BOUNDED * claimed.value;
            case BELOW -> own < claimed.value && BOUNDED * own >= claimed.value;
          };
    }
  }

  /** How a sentence says that a number is inexact. */
  enum Hedge {
    NONE,
    ABOUT,
    ABOVE,
    BELOW
  }

  /**
   * A count, a measure, a sum of money or a time of day.
   *
   * @param noun the stem of the word after it, which tells what a count is of
   * @param stated false where it is only implied, as by "third" or "Q3"
   */
  record Amount(
      Span span, List<Reading> readings, boolean negative, Hedge hedge, String noun, boolean stated)
      implements Quantity {
    @Override
    public boolean supports(Quantity claimed) {
      return claimed instanceof Amount other
          && readings.stream()
              .anyMatch(
                  own ->
                      other.readings.stream()
                          .anyMatch(theirs -> own.supports(theirs, other.hedge)));
    }

    @Override
    public boolean isOfKind(Quantity other) {
      return stated
          && other instanceof Amount amount
          && (hasUnit()
              ? sharesDimension(amount) || (amount.hasUnit() && value() == amount.value())
              : !amount.hasUnit()
                  && ((isYear() && amount.isYear())
                      || (!noun.isEmpty() && noun.equals(amount.noun))));
    }

    /**
     * Whether it has another's digits at a greater scale, as "$1.6 billion" has those of "$1.6".
     */
    public boolean scalesUp(String text, Amount other, String otherText) {
      String digits = digits(text);
      return sharesDimension(other)
          && value() >= 1000 * other.value()
          && (hasUnit() || digits.length() > 1 || isOfKind(other))
          && digits.equals(other.digits(otherText));
    }

    /** Returns the value of its likeliest reading. */
    public double value() {
      return readings.get(0).value();
    }

    Unit unit() {
      return readings.get(0).unit();
    }

    private boolean sharesDimension(Amount other) {
      return unit().dimension().equals(other.unit().dimension());
    }

    public boolean hasUnit() {
      return !unit().equals(Unit.NONE);
    }

    boolean isYear() {
      return !hasUnit() && span.length() == 4 && value() > 1000 && value() < 2200;
    }
  }

  /** A day of the calendar. A part that is not given is 0. */
  record Day(int year, int month, int day) {}

  /** A date. One such as 3/4/25 has two readings. */
  record Date(Span span, List<Day> readings) implements Quantity {
    /** The year may be missing here, since documents often give it once. */
    @Override
    public boolean supports(Quantity claimed) {
      return claimed instanceof Date other
          && readings.stream()
              .anyMatch(
                  own ->
                      other.readings.stream()
                          .anyMatch(
                              theirs ->
                                  own.month == theirs.month
                                      && (theirs.day == 0 || own.day == theirs.day)
                                      && (own.year == 0
                                          || theirs.year == 0
                                          || own.year == theirs.year)));
    }

    @Override
    public boolean isOfKind(Quantity other) {
      return other instanceof Date;
    }
  }
}
