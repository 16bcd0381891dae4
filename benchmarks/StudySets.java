import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.statistics.internal.Estimate;
import org.dkpro.reward.statistics.internal.Sampling;

/** What the studies of the gate and of genres share. */
final class StudySets {
  static final long SEED = 1;

  private StudySets() {}

  /**
   * Returns the records that are flagged neither "tune" nor "rated", or all where there are none.
   */
  static List<DocumentRecord> forReporting(String file) {
    List<DocumentRecord> all = Records.read(Path.of(file));
    List<DocumentRecord> unseen =
        all.stream()
            .filter(record -> !record.flags().contains("tune") && !record.flags().contains("rated"))
            .toList();
    return unseen.isEmpty() ? all : unseen;
  }

  static <T> List<T> sample(List<T> all, int size) {
    return Sampling.of(all, size, SEED);
  }

  static String percent(Estimate share) {
    return String.format(
        Locale.ROOT,
        "%.1f (%.1f to %.1f)",
        100 * share.value(),
        100 * share.low(),
        100 * share.high());
  }
}
