package org.dkpro.reward.spark;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.internal.Characters;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.record.RecordJson;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.rl.batch.internal.RecordWorker;
import scala.Tuple2;

/**
 * Turns a numbered row into its lines of output. Only the job's arguments travel to an executor,
 * which loads the models once for all its tasks and keeps them until it ends.
 */
record ExecutorFunction(List<String> args)
    implements FlatMapFunction<Tuple2<Long, byte[]>, String> {
  private record LoadedJob(RecordWorker worker, ReadOptions options) {}

  private static final Map<List<String>, LoadedJob> LOADED = new ConcurrentHashMap<>();

  @Override
  public Iterator<String> call(Tuple2<Long, byte[]> row) {
    LoadedJob loaded = LOADED.computeIfAbsent(args, ExecutorFunction::load);
    RecordOutcome outcome = outcome(loaded, row._1().toString(), row._2());
    return loaded.worker().job().lines(outcome).stream().map(Json::line).iterator();
  }

  private static LoadedJob load(List<String> args) {
    SparkOptions flags = new SparkOptions();
    flags.parser().parseArgs(args.toArray(String[]::new));
    return new LoadedJob(
        new RecordWorker(flags.job, flags.judge(flags.machine.open())), flags.readOptions());
  }

  private static RecordOutcome outcome(LoadedJob loaded, String number, byte[] row) {
    DocumentRecord record;
    try {
      record = RecordJson.read(Json.parse(decode(row)), number, loaded.options());
    } catch (RewardException e) {
      String id = e instanceof BadRecordException bad ? bad.id() : number;
      return new RecordOutcome.Failed(id, "record " + number + ": " + e.getMessage());
    }
    return loaded.worker().run(record);
  }

  private static String decode(byte[] row) {
    String json = Characters.utf8(row, "it");
    if (json.length() > Limits.RECORD) {
      throw Limits.passed("it", Limits.RECORD, "characters");
    }
    return json;
  }
}
