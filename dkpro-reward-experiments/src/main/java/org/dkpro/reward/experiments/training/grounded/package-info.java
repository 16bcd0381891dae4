/** The recipe of the grounded rewards. */
package org.dkpro.reward.experiments.training.grounded;
