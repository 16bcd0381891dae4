package org.dkpro.reward.experiments.data.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.internal.hub.Checksum;
import org.dkpro.reward.encoder.internal.hub.Download;
import org.dkpro.reward.encoder.internal.hub.Environment;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.internal.Json;

/**
 * The crowd ratings of CNN/DailyMail summaries by Chaganty, Mussmann and Liang (2018), as Böhm et
 * al. (2019) published them.
 *
 * @param source the address of the folder that holds their repository's {@code data}
 */
public record Chaganty(URI source, Checksum scores, Checksum articles) {
  /** The commit of the authors' repository whose files the checksums are of. */
  public static final String GITHUB =
      "https://raw.githubusercontent.com/yg211/summary-reward-no-reference/9e319af954b829a8f0ddb66cb348a15e4f18bdaa/";

  /** Takes the published files from this address, which may be a mirror's. */
  public Chaganty(URI source) {
    this(
        source,
        new Checksum("3b6dd904ba93a530c622edd05db6489dba782a3f"),
        new Checksum("24d1a38760a82ab82ff9e6c03e05fe11b5f4a84c"));
  }

  /**
   * Downloads, checks and converts the set. Articles and summaries keep their published order.
   *
   * @param scratch a folder that holds the downloads until they are converted
   */
  public List<DocumentRecord> fetch(Path scratch, Progress progress) throws IOException {
    JsonNode rated = Json.parse(download("data/sorted_scores.json", scores, scratch, progress));
    Map<String, String> texts = new HashMap<>();
    download("data/cdm/raw_json/articles.jsonl", articles, scratch, progress)
        .lines()
        .filter(line -> !line.isBlank())
        .map(Json::parse)
        .forEach(article -> texts.put(article.path("id").asText(), article.path("text").asText()));
    return rated.properties().stream()
        .map(entry -> convert(entry.getKey(), entry.getValue(), texts))
        .toList();
  }

  private String download(String path, Checksum checksum, Path scratch, Progress progress)
      throws IOException {
    URI address = URI.create(source.toString().replaceFirst("/?$", "/") + path);
    Path folder = Files.createTempDirectory(scratch, ".download");
    Path file = folder.resolve(checksum.hex());
    try {
      new Download(address, file, checksum).fetch(new Environment(System.getenv()), progress);
      return Files.readString(file);
    } catch (IOException e) {
      String cause =
          e instanceof UnknownHostException ? "the host cannot be found" : Failures.reason(e);
      throw new RewardException("cannot download " + address + ": " + cause, e);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private static DocumentRecord convert(String id, JsonNode entries, Map<String, String> texts) {
    String text = texts.get(id);
    if (text == null) {
      throw new RewardException(
          "the ratings are of an article " + id + " that is not among the articles");
    }
    List<SummaryRecord> summaries = new ArrayList<>();
    for (JsonNode entry : entries) {
      Map<String, Double> ratings = new LinkedHashMap<>();
      entry.path("scores").properties().stream()
          .filter(
              score ->
                  score.getValue().isNumber() && Double.isFinite(score.getValue().doubleValue()))
          .forEach(score -> ratings.put(score.getKey(), score.getValue().doubleValue()));
      summaries.add(
          new SummaryRecord(
              entry.path("sys_name").asText(), entry.path("sys_summ").asText(), ratings));
    }
    return DocumentRecord.of(id, text, List.of(entries.path(0).path("ref").asText()), summaries);
  }
}
