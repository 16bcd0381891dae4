package org.dkpro.reward.encoder;

import java.util.List;

/**
 * A model that reads a query and a passage together, and says how well the one answers the other.
 */
public interface Ranker {
  /** Returns the log-odds that each passage answers the query. */
  double[] rank(String query, List<String> passages);
}
