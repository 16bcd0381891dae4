/** Writing and scoring summaries with no CAS. Start at {@link org.dkpro.reward.rl.DkproReward}. */
package org.dkpro.reward.rl;
