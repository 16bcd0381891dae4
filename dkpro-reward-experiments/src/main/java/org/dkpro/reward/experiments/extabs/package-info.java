/** The training of ExtAbsRL. */
package org.dkpro.reward.experiments.extabs;
