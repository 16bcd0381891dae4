package org.dkpro.reward.uima;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.text.BreakIterator;
import java.util.List;
import java.util.Locale;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.uima.internal.Passage;
import org.dkpro.reward.uima.internal.Sentences;
import org.dkpro.reward.uima.internal.SummaryViews;

/**
 * Finds the sentences and tokens of a document and of its summaries, by the rules of its language.
 * A view that already has sentences keeps them, and so does one that has tokens. No sentence
 * crosses the edge of a SourceDocument, or of a Div such as a Paragraph or Heading.
 */
@ResourceMetaData(name = "DKPro Reward Segmenter")
@TypeCapability(outputs = {Sentence._TypeName, Token._TypeName})
public class Segmenter extends JCasAnnotator_ImplBase {
  /** Whether to add tokens. They are for other DKPro engines: those of this project need none. */
  public static final String PARAM_WRITE_TOKEN = ComponentParameters.PARAM_WRITE_TOKEN;

  @ConfigurationParameter(name = PARAM_WRITE_TOKEN, defaultValue = "true")
  private boolean writeToken;

  private final BreakIterator words = BreakIterator.getWordInstance(Locale.ROOT);

  @Override
  public void process(JCas document) {
    segment(document);
    SummaryViews.segment(Passage.of(document));
    SummaryViews.views(document).forEach(this::segment);
  }

  private void segment(JCas view) {
    List<Span> sentences = Sentences.of(view);
    if (writeToken && view.select(Token.class).isEmpty()) {
      sentences.forEach(sentence -> tokenize(view, sentence));
    }
  }

  private void tokenize(JCas view, Span sentence) {
    String text = sentence.of(view.getDocumentText());
    words.setText(text);
    int begin = words.first();
    for (int end = words.next(); end != BreakIterator.DONE; begin = end, end = words.next()) {
      if (Words.count(text.substring(begin, end)) > 0) {
        new Token(view, sentence.begin() + begin, sentence.begin() + end).addToIndexes();
      }
    }
  }
}
