/** The UIMA engine that writes summaries. */
package org.dkpro.reward.rl.uima;
