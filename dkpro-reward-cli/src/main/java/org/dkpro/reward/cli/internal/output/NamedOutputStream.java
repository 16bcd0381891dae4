package org.dkpro.reward.cli.internal.output;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.dkpro.reward.internal.Failures;

/** A stream whose failures, such as a full disk, carry its name and pass through a PrintWriter. */
public final class NamedOutputStream extends ProxyOutputStream {
  private final String name;

  /** The program that was reading our output has had enough, as {@code head} does. */
  public static final class BrokenPipeException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  public NamedOutputStream(OutputStream out, String name) {
    super(out);
    this.name = name;
  }

  @Override
  protected void handleIOException(IOException e) {
    throw "Broken pipe".equals(e.getMessage())
        ? new BrokenPipeException()
        : Failures.cannot("write", name, e);
  }
}
