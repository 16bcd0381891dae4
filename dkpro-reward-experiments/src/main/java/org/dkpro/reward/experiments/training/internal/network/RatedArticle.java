package org.dkpro.reward.experiments.training.internal.network;

import java.util.List;
import org.dkpro.reward.text.SegmentedText;

/** A document and its rated summaries, none of them empty, with ratings scaled to −1..1. */
public record RatedArticle(
    SegmentedText document, List<SegmentedText> summaries, double[] ratings) {}
