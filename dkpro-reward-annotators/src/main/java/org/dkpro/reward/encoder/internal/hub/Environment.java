package org.dkpro.reward.encoder.internal.hub;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dkpro.reward.encoder.ModelUnavailableException;

/** What the environment's variables say about where models and vectors are kept. */
public record Environment(Map<String, String> variables) {
  public Path vectorCache() {
    return path("DKPRO_REWARD_CACHE").orElseGet(() -> userCache().resolve("dkpro-reward"));
  }

  public Path hubCache() {
    return path("HF_HUB_CACHE")
        .orElseGet(() -> path("HF_HOME").orElse(xdgCache().resolve("huggingface")).resolve("hub"));
  }

  String hubEndpoint() {
    String endpoint = value("HF_ENDPOINT").orElse("https://huggingface.co");
    if (!endpoint.matches("https?://[\\w.:\\[\\]-]+(/[\\w./~-]*)?")) {
      throw new ModelUnavailableException(
          "HF_ENDPOINT must be an http or https address, not " + endpoint);
    }
    return endpoint.replaceFirst("/+$", "");
  }

  boolean hubOffline() {
    return Set.of("1", "on", "yes", "true")
        .contains(value("HF_HUB_OFFLINE").orElse("").toLowerCase(Locale.ROOT));
  }

  private Path userCache() {
    return path("LOCALAPPDATA").orElseGet(this::xdgCache);
  }

  private Path xdgCache() {
    return path("XDG_CACHE_HOME").orElseGet(() -> Path.of(home(), ".cache"));
  }

  private Optional<Path> path(String name) {
    return value(name).map(p -> Path.of(p.startsWith("~/") ? home() + p.substring(1) : p));
  }

  private String home() {
    return value("HOME").orElseGet(() -> System.getProperty("user.home"));
  }

  private Optional<String> value(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isBlank());
  }
}
