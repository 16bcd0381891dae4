/** Studies that compare rewards or summarisers, as graphs of DKPro Lab tasks. */
package org.dkpro.reward.experiments;
