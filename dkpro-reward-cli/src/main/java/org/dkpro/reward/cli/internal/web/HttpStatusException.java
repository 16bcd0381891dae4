package org.dkpro.reward.cli.internal.web;

import org.dkpro.reward.RewardException;

/** A request that is turned down with a status other than 400. */
public final class HttpStatusException extends RewardException {
  private static final long serialVersionUID = 1L;

  private final int status;

  public HttpStatusException(int status, String message) {
    super(message);
    this.status = status;
  }

  public HttpStatusException(int status, RewardException cause) {
    super(String.valueOf(cause.getMessage()), cause);
    this.status = status;
  }

  int status() {
    return status;
  }
}
