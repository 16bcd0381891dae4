package org.dkpro.reward.cli.internal.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.commons.io.FilenameUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.internal.Folders;
import org.dkpro.reward.io.internal.Input;

/** Matches each document with the files of its name, but for the extension, in other folders. */
final class PairedFolders {
  private PairedFolders() {}

  /** A document's files. A summary's system is the name of its folder. */
  record Match(Input document, Map<Input, String> summaries, List<Input> references) {
    Match(Input document) {
      this(document, new LinkedHashMap<>(), new ArrayList<>());
    }
  }

  /**
   * Returns the documents in their order.
   *
   * @throws RewardException if a file is left without a partner
   */
  static List<Match> match(List<Input> documents, List<Path> summaries, List<Path> references) {
    List<Match> matches = documents.stream().map(Match::new).toList();
    for (Path folder : summaries) {
      String system = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
      pair(matches, folder, (match, file) -> match.summaries().put(file, system));
    }
    for (Path folder : references) {
      pair(matches, folder, (match, file) -> match.references().add(file));
    }
    return matches;
  }

  private static void pair(List<Match> matches, Path folder, BiConsumer<Match, Input> add) {
    Map<String, Input> byName = new LinkedHashMap<>();
    for (Input file : Folders.list(List.of(folder))) {
      Input other = byName.put(FilenameUtils.removeExtension(file.id()), file);
      if (other != null) {
        throw new RewardException(other + " and " + file + " would go with the same document");
      }
    }
    for (Match match : matches) {
      Input partner = byName.remove(FilenameUtils.removeExtension(match.document().id()));
      if (partner == null) {
        throw new RewardException(match.document() + " has no file of its name in " + folder);
      }
      add.accept(match, partner);
    }
    if (!byName.isEmpty()) {
      throw new RewardException(byName.values().iterator().next() + " has no document of its name");
    }
  }
}
