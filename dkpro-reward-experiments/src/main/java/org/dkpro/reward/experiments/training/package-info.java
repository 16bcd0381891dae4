/** Recipes that learn the paper's rewards from ratings. */
package org.dkpro.reward.experiments.training;
