package org.dkpro.reward.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.SortedMap;

/**
 * The {@code manifest.json} of a model file.
 *
 * @param settings what is needed to apply the weights
 * @param recipe the settings of the training
 * @param sha256 the checksum of each other entry of the file
 */
record Manifest(
    int format,
    String kind,
    String name,
    JsonNode settings,
    JsonNode recipe,
    Provenance provenance,
    SortedMap<String, Double> quality,
    List<Epoch> curve,
    SortedMap<String, String> sha256) {
  static final int FORMAT = 3;
}
