package org.dkpro.reward.cli.internal.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.internal.Folders;
import org.dkpro.reward.io.internal.Input;

/** Matches each document with the files of its name, but for the extension, in other folders. */
final class PairedFolders {
  private PairedFolders() {}

  /** A document's files. A summary's system is the name of its folder. */
  record Match(Input document, Map<Input, String> summaries, List<Input> references) {}

  /**
   * Returns the documents in their order.
   *
   * @throws RewardException if a file is left without a partner
   */
  static List<Match> match(List<Input> documents, List<Path> summaries, List<Path> references) {
    List<Match> matches = new ArrayList<>();
    documents.forEach(
        file -> matches.add(new Match(file, new LinkedHashMap<>(), new ArrayList<>())));
    for (Path folder : summaries) {
      String system = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
      List<Input> partners = partners(documents, folder);
      for (int i = 0; i < documents.size(); i++) {
        matches.get(i).summaries().put(partners.get(i), system);
      }
    }
    for (Path folder : references) {
      List<Input> partners = partners(documents, folder);
      for (int i = 0; i < documents.size(); i++) {
        matches.get(i).references().add(partners.get(i));
      }
    }
    return matches;
  }

  private static List<Input> partners(List<Input> documents, Path folder) {
    Map<String, Input> byName = new LinkedHashMap<>();
    for (Input file : Folders.list(List.of(folder))) {
      Input other = byName.put(FilenameUtils.removeExtension(file.id()), file);
      if (other != null) {
        throw new RewardException(other + " and " + file + " would go with the same document");
      }
    }
    List<Input> partners = new ArrayList<>();
    for (Input document : documents) {
      Input partner = byName.remove(FilenameUtils.removeExtension(document.id()));
      if (partner == null) {
        throw new RewardException(document + " has no file of its name in " + folder);
      }
      partners.add(partner);
    }
    if (!byName.isEmpty()) {
      throw new RewardException(byName.values().iterator().next() + " has no document of its name");
    }
    return partners;
  }
}
