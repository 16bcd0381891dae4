package org.dkpro.reward.cli.internal.rate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.internal.record.RecordJson;

/**
 * A document and the votes on its summaries. As JSON it is an ordinary rated record, with the votes
 * that its ratings come from in a field that other readers pass over.
 *
 * @param document gives the id, text and references; the summaries are those that have votes
 */
record RatedDocument(DocumentRecord document, List<Vote> votes) {
  static final String OVERALL = "overall";
  private static final int VERSION = 1;

  RatedDocument {
    votes = List.copyOf(votes);
  }

  Optional<Vote> vote(String rater, RatingQuestion question) {
    return votes.stream().filter(vote -> vote.answers(rater, question)).findAny();
  }

  /** Adds a vote, in place of the rater's earlier answer to that question. */
  RatedDocument with(Vote vote) {
    List<Vote> all = new ArrayList<>(votes);
    all.removeIf(earlier -> earlier.answers(vote.rater(), vote.question()));
    all.add(vote);
    return new RatedDocument(document, all);
  }

  boolean inPairs() {
    return votes.stream().anyMatch(vote -> vote.question().isPair());
  }

  /** Returns the summaries that have votes, in the order of their first. */
  List<CandidateSummary> candidates() {
    return votes.stream().flatMap(vote -> vote.question().shown().stream()).distinct().toList();
  }

  ObjectNode toJson() {
    List<CandidateSummary> rated = candidates();
    ObjectNode json =
        RecordJson.write(
            document
                .withSummaries(
                    document.references(),
                    rated.stream()
                        .map(c -> new SummaryRecord(c.system(), c.text(), ratings(c)))
                        .toList())
                .withFlags(inPairs() ? Set.of(DocumentRecord.RANKED) : Set.of()));
    ArrayNode list = json.putObject("study").put("version", VERSION).putArray("votes");
    for (Vote vote : votes) {
      ObjectNode item =
          list.addObject().put("rater", vote.rater()).put("criterion", vote.question().criterion());
      vote.question().shown().stream().map(rated::indexOf).forEach(item.putArray("shown")::add);
      item.put("value", vote.value());
    }
    return json;
  }

  /** Mean points, moved to the scale of −1 to 1 that the rewards are trained on. */
  private Map<String, Double> ratings(CandidateSummary candidate) {
    Map<String, Double> ratings =
        votes.stream()
            .filter(vote -> vote.question().shown().contains(candidate))
            .collect(
                Collectors.groupingBy(
                    vote -> vote.question().criterion(),
                    LinkedHashMap::new,
                    Collectors.averagingInt(vote -> vote.pointsOf(candidate) - Vote.MIDDLE)));
    ratings.putIfAbsent(
        OVERALL, ratings.values().stream().collect(Collectors.averagingDouble(r -> r)));
    return ratings;
  }

  static RatedDocument fromJson(JsonNode json) {
    JsonNode study = json.path("study");
    if (!study.path("votes").isArray()) {
      throw new RewardException("this record was not written by rate, for it holds no votes");
    }
    if (study.path("version").asInt() != VERSION) {
      throw new RewardException("the votes are in a later format: use a newer DKPro Reward");
    }
    DocumentRecord document = RecordJson.read(json, "", ReadOptions.DEFAULT);
    List<Vote> votes = new ArrayList<>();
    for (JsonNode vote : study.path("votes")) {
      List<CandidateSummary> shown = new ArrayList<>();
      for (JsonNode index : vote.path("shown")) {
        if (!json.path("summaries").has(index.asInt(-1))) {
          throw new RewardException("a vote is on summary " + index + ", which is not there");
        }
        shown.add(CandidateSummary.of(document.summaries().get(index.asInt())));
      }
      if (shown.isEmpty() || shown.size() > 2) {
        throw new RewardException("a vote must be on one summary or two");
      }
      RatingQuestion question = new RatingQuestion(vote.path("criterion").asText(), shown);
      votes.add(new Vote(vote.path("rater").asText(), question, vote.path("value").asInt()));
    }
    return new RatedDocument(document, votes);
  }
}
