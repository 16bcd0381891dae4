/** The batch job for {@code spark-submit}. */
package org.dkpro.reward.spark;
