/** Experiments as YAML files. */
package org.dkpro.reward.experiments.config;
