package org.dkpro.reward.experiments.task.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.uima.internal.Sentences;

/**
 * Writes each document's sentence offsets as a line. Offsets are all that is taken from the CAS,
 * which rounds ratings to floats and replaces the characters that XML forbids.
 */
public final class SentenceWriter extends JCasAnnotator_ImplBase {
  static final String PARAM_TARGET_LOCATION = "targetLocation";

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION)
  private File target;

  @Override
  public void process(JCas document) throws AnalysisEngineProcessException {
    try {
      String line = Step.JSON.writeValueAsString(Sentences.of(document)) + "\n";
      FileUtils.write(target, line, UTF_8, true);
    } catch (IOException e) {
      throw new AnalysisEngineProcessException(e);
    }
  }

  static List<List<Span>> read(Path file, int documents) {
    try {
      List<List<Span>> sentences = new ArrayList<>();
      for (String line : Files.readAllLines(file)) {
        sentences.add(List.of(Step.JSON.readValue(line, Span[].class)));
      }
      if (sentences.size() != documents) {
        throw new IOException(sentences.size() + " lines for " + documents + " documents");
      }
      return sentences;
    } catch (IOException e) {
      throw Step.damaged(file, e);
    }
  }
}
