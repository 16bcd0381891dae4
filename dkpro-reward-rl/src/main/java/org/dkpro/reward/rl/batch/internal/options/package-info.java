/**
 * The flags that the command line and Spark share, each with its meaning. Only this package of the
 * module may use picocli, which is an optional dependency: each front end brings it.
 */
package org.dkpro.reward.rl.batch.internal.options;
