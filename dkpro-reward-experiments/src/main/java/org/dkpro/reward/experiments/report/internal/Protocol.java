package org.dkpro.reward.experiments.report.internal;

import java.util.OptionalDouble;
import org.dkpro.reward.experiments.agreement.internal.RatedScores;

/**
 * How scores are set against ratings.
 *
 * @param good the least rating of a good summary; by default three quarters up the ratings' range
 * @param best whether a row is added that takes, in each fold, the best system on validation
 */
public record Protocol(OptionalDouble good, RatedScores.Ties ties, boolean best) {}
