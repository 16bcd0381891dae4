package org.dkpro.reward.uima.internal;

import java.util.List;
import java.util.Set;
import org.apache.uima.cas.Feature;
import org.apache.uima.cas.Type;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.TOP;
import org.apache.uima.jcas.tcas.Annotation;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.type.Summary;

/** Marks, finds and removes annotations by the features that this project's types share. */
public final class Annotations {
  private static final String OUR_TYPES = Summary.class.getPackageName() + ".";

  private Annotations() {}

  /** Removes the annotations, of any of our types, in which a feature has one of these values. */
  public static void remove(JCas view, String featureName, Set<String> values) {
    for (Type type : view.getTypeSystem()) {
      Feature feature = type.getFeatureByBaseName(featureName);
      if (feature != null && type.getName().startsWith(OUR_TYPES)) {
        view.<TOP>select(type)
            .filter(found -> values.contains(String.valueOf(found.getStringValue(feature))))
            .toList()
            .forEach(TOP::removeFromIndexes);
      }
    }
  }

  /** Removes all annotations of our types. */
  static void removeAll(JCas view) {
    view.select(Annotation.class)
        .filter(found -> found.getType().getName().startsWith(OUR_TYPES))
        .toList()
        .forEach(TOP::removeFromIndexes);
  }

  /** Says in an annotation which summary it is about, and returns it. */
  static <T extends Annotation> T of(Summary summary, T annotation) {
    set(annotation, Summary._FeatName_viewName, summary.getViewName());
    return set(annotation, Summary._FeatName_system, summary.getSystem());
  }

  static <T extends Annotation> T set(T annotation, String feature, String value) {
    annotation.setStringValue(annotation.getType().getFeatureByBaseName(feature), value);
    return annotation;
  }

  /** Returns the annotations of a type whose {@code viewName} is that of a summary. */
  static <T extends Annotation> List<T> about(Summary summary, Class<T> type) {
    JCas document = summary.getJCas();
    Span scope = SummaryViews.scope(summary);
    Feature viewName = document.getCasType(type).getFeatureByBaseName(Summary._FeatName_viewName);
    return document
        .select(type)
        .coveredBy(scope.begin(), scope.end())
        .filter(found -> summary.getViewName().equals(found.getStringValue(viewName)))
        .toList();
  }

  /** Widens a stored value by its digits, so that 0.1 does not come back as 0.10000000149. */
  static double widen(float value) {
    return Double.parseDouble(Float.toString(value));
  }
}
