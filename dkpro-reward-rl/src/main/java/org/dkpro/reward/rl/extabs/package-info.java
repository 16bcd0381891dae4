/** ExtAbsRL, the summariser that is trained once and rewrites what it extracts. */
package org.dkpro.reward.rl.extabs;
