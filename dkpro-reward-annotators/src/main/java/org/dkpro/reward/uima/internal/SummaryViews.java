package org.dkpro.reward.uima.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.CASException;
import org.apache.uima.cas.CASRuntimeException;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.TOP;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.type.SummarySentence;

/** Keeps each summary as a view that a {@link Summary} names. */
public final class SummaryViews {
  /** What a summary is for. */
  public enum Role {
    CANDIDATE,
    REFERENCE
  }

  private SummaryViews() {}

  /** Adds a summary of the whole document. */
  public static Summary add(JCas document, Role role, String system, String text) {
    return Sentences.overAll(describe(document, role, system, text));
  }

  /**
   * Takes a view of the user's as a candidate summary of the whole document, unless a summary names
   * it already.
   */
  public static void adopt(JCas document, String viewName) {
    if (document
        .select(Summary.class)
        .noneMatch(summary -> viewName.equals(summary.getViewName()))) {
      Sentences.overAll(naming(document, Role.CANDIDATE, viewName, viewName));
    }
  }

  /**
   * Adds a candidate whose sentences are known.
   *
   * @param origins the passage's sentences behind each of the summary's, or none for a given
   *     summary
   */
  public static Summary add(
      Passage passage, String system, SegmentedText text, List<List<Integer>> origins) {
    Summary summary =
        passage.annotate(describe(passage.view(), Role.CANDIDATE, system, text.text()));
    summary.setGenerated(!origins.isEmpty());
    Sentences.add(view(summary), text.spans());
    SegmentedText document = passage.text();
    for (int i = 0; i < origins.size(); i++) {
      for (int origin : origins.get(i)) {
        SummarySentence chosen =
            passage.annotate(
                Annotations.of(summary, new SummarySentence(passage.view())),
                document.spans().get(origin));
        chosen.setRank(i + 1);
        chosen.setText(XmlText.legal(text.sentence(i)));
        chosen.setRewritten(!text.sentence(i).equals(document.quote(origin)));
        String source = document.source(origin).id();
        chosen.setDocumentId(source.isEmpty() ? null : XmlText.legal(source));
      }
    }
    return summary;
  }

  /** Removes what a summariser wrote under this name, and all that was said of it. */
  public static void removeGenerated(JCas document, String system) {
    remove(
        document,
        document
            .select(Summary.class)
            .filter(summary -> summary.getGenerated() && system.equals(summary.getSystem()))
            .toList());
  }

  /**
   * Removes summaries, and all that was said of them. A view of the user's keeps the user's
   * annotations.
   */
  public static void remove(JCas document, List<Summary> summaries) {
    for (Summary summary : summaries) {
      JCas view = view(summary);
      if (view.getViewName().matches(summary.getRole() + "-\\d+")) {
        view.removeAllIncludingSubtypes(TOP.type);
      } else {
        Annotations.removeAll(view);
      }
    }
    Set<String> views = summaries.stream().map(Summary::getViewName).collect(toSet());
    Annotations.remove(document, Summary._FeatName_viewName, views);
  }

  public static List<Summary> select(JCas document, Role role) {
    return document.select(Summary.class).filter(s -> Labels.of(role).equals(s.getRole())).toList();
  }

  /** Returns the summaries of a role that cover just this passage. */
  public static List<Summary> select(Passage passage, Role role) {
    Span scope = scope(passage.view(), passage.scope());
    return passage
        .view()
        .select(Summary.class)
        .coveredBy(scope.begin(), scope.end())
        .filter(
            summary -> Labels.of(role).equals(summary.getRole()) && scope(summary).equals(scope))
        .toList();
  }

  /** Groups the summaries of a role by what they summarise. */
  public static Map<Span, List<Summary>> byScope(JCas document, Role role) {
    return select(document, role).stream()
        .collect(groupingBy(SummaryViews::scope, LinkedHashMap::new, toList()));
  }

  /** Returns the views of all summaries, whatever their role. */
  public static List<JCas> views(JCas document) {
    return document.select(Summary.class).map(SummaryViews::view).toList();
  }

  public static JCas view(Summary summary) {
    try {
      return summary.getJCas().getView(String.valueOf(summary.getViewName()));
    } catch (CASException | CASRuntimeException e) {
      throw new RewardException(
          "a Summary names the view '" + summary.getViewName() + "', which the CAS lacks", e);
    }
  }

  public static String text(Summary summary) {
    return Sentences.text(view(summary));
  }

  public static List<String> texts(List<Summary> summaries) {
    return summaries.stream().map(SummaryViews::text).toList();
  }

  static Span scope(Summary summary) {
    Span span = Sentences.span(summary);
    return scope(summary.getJCas(), span);
  }

  /**
   * An empty span stands for the whole view, as does one that lacks only the blanks at its ends.
   */
  private static Span scope(JCas view, Span span) {
    String text = Sentences.text(view);
    Span content = Sentences.content(view);
    return span.length() == 0 || (span.begin() <= content.begin() && span.end() >= content.end())
        ? new Span(0, text.length())
        : span;
  }

  private static Summary describe(JCas document, Role role, String system, String text) {
    JCas view = viewFor(document, role, XmlText.legal(text));
    if (!document.select(DocumentMetaData.class).isEmpty()) {
      DocumentMetaData.copy(document, view);
    }
    Language own = Language.detect(text, Sentences.language(document));
    view.setDocumentLanguage(
        Sentences.declaredLanguage(document).equals(Optional.of(own))
            ? document.getDocumentLanguage()
            : own.tag());
    return naming(document, role, system, view.getViewName());
  }

  private static Summary naming(JCas document, Role role, String system, String viewName) {
    Summary summary = new Summary(document);
    summary.setViewName(viewName);
    summary.setRole(Labels.of(role));
    summary.setSystem(XmlText.legal(system));
    return summary;
  }

  /**
   * UIMA can neither drop a view nor change its text. So the emptied view of a removed summary is
   * used again for the same text, and a second run leaves the CAS as the first did.
   */
  private static JCas viewFor(JCas document, Role role, String text) {
    String prefix = Labels.of(role) + "-";
    Set<String> taken = new HashSet<>();
    for (Iterator<CAS> views = document.getCas().getViewIterator(); views.hasNext(); ) {
      CAS view = views.next();
      if (view.getViewName().startsWith(prefix)) {
        if (text.equals(view.getDocumentText()) && view.getAnnotationIndex().isEmpty()) {
          return view.getJCasImpl();
        }
        taken.add(view.getViewName());
      }
    }
    int number = taken.size() + 1;
    while (taken.contains(prefix + number)) {
      number++;
    }
    CAS view = document.getCas().createView(prefix + number);
    view.setDocumentText(text);
    return view.getJCasImpl();
  }

  /**
   * Finds the sentences of each summary that has none, which depend on who speaks in the document.
   */
  public static void segment(Passage document) {
    for (JCas view : views(document.view())) {
      if (view.select(Sentence.class).isEmpty() && view.select(Div.class).isEmpty()) {
        Sentences.add(view, document.text().summary(Sentences.text(view)).spans());
      }
    }
  }
}
