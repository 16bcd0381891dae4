package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.dkpro.reward.internal.Failures;

/** A stream whose failures, such as a full disk, carry its name and pass through a PrintWriter. */
public final class Destination extends ProxyOutputStream {
  private final String name;

  /** The program that was reading our output has had enough, as {@code head} does. */
  public static final class ReaderGone extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  public Destination(OutputStream out, String name) {
    super(out);
    this.name = name;
  }

  @Override
  protected void handleIOException(IOException e) {
    throw "Broken pipe".equals(e.getMessage())
        ? new ReaderGone()
        : Failures.cannot("write", name, e);
  }
}
