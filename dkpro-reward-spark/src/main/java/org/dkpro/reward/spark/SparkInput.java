package org.dkpro.reward.spark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.dkpro.reward.text.internal.Words;
import scala.Tuple2;

/**
 * Reads the input as rows of JSON. They stay bytes, so that bad UTF-8 is found and not replaced.
 */
final class SparkInput {
  /** Documents differ in cost, and a lost task is done again, so tasks are kept small. */
  private static final int TASKS_PER_CORE = 4;

  private SparkInput() {}

  /** Returns the rows by their number from 1, in order, and spread evenly over the partitions. */
  static JavaPairRDD<Long, byte[]> read(SparkSession spark, SparkOptions flags) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    JavaRDD<byte[]> rows =
        switch (flags.inputFormat()) {
          case JSONL ->
              context
                  .hadoopFile(flags.input, FilesByName.class, LongWritable.class, Text.class)
                  .filter(line -> Words.count(line._2().toString()) > 0)
                  .map(line -> line._2().copyBytes());
          case PARQUET ->
              spark
                  .read()
                  .parquet(flags.input)
                  .toJSON()
                  .javaRDD()
                  .map(json -> json.getBytes(StandardCharsets.UTF_8));
        };
    int partitions =
        flags.partitions != null
            ? flags.partitions
            : Math.max(rows.getNumPartitions(), TASKS_PER_CORE * context.defaultParallelism());
    return rows.zipWithIndex()
        .mapToPair(row -> new Tuple2<>(row._2() + 1, row._1()))
        .sortByKey(true, partitions);
  }

  /** Hadoop takes a local folder's files in no set order. */
  static final class FilesByName extends TextInputFormat {
    @Override
    protected FileStatus[] listStatus(JobConf job) throws IOException {
      FileStatus[] files = super.listStatus(job);
      Arrays.sort(files);
      return files;
    }
  }
}
