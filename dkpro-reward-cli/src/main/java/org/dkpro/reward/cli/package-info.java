/** The command line's entry point. Its flags and output are the interface, and not its classes. */
package org.dkpro.reward.cli;
