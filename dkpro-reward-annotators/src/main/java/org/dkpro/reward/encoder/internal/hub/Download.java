package org.dkpro.reward.encoder.internal.hub;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dkpro.reward.Progress;
import org.dkpro.reward.internal.WholeFile;

/** Fetches a file so that it is in its place either whole and checked, or not at all. */
public final class Download {
  private static final int CONNECT_MILLIS = 15_000;
  private static final int SILENCE_MILLIS = 120_000;

  private Download() {}

  /**
   * Downloads {@code source} to {@code target}, reporting progress in kilobytes.
   *
   * @throws IOException with the cause in its message; the target is then as it was
   */
  public static void fetch(URI source, Path target, Checksum checksum, Progress progress)
      throws IOException {
    String name = source.getPath().substring(source.getPath().lastIndexOf('/') + 1);
    HttpURLConnection connection = open(source);
    try {
      WholeFile.write(
          target,
          partial -> {
            // An impatient user's Ctrl-C must not leave half a model behind.
            partial.toFile().deleteOnExit();
            requireSuccess(connection);
            copy(connection, partial, "Downloading " + name + " (kB)", progress);
            if (!checksum.matches(partial)) {
              throw new IOException(
                  "what was received does not have the checksum " + checksum.hex());
            }
          });
    } finally {
      connection.disconnect();
    }
  }

  /** Prepares a request that gives up on a silent server. */
  public static HttpURLConnection open(URI source) throws IOException {
    if (!(source.toURL().openConnection() instanceof HttpURLConnection connection)) {
      throw new IOException(source + " is not an HTTP address");
    }
    connection.setConnectTimeout(CONNECT_MILLIS);
    connection.setReadTimeout(SILENCE_MILLIS);
    connection.setRequestProperty("Accept", "*/*");
    return connection;
  }

  private static void requireSuccess(HttpURLConnection connection) throws IOException {
    if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
      throw new IOException("the server answered HTTP " + connection.getResponseCode());
    }
  }

  private static void copy(HttpURLConnection from, Path to, String task, Progress progress)
      throws IOException {
    long size = from.getContentLengthLong();
    long done = 0;
    try (InputStream in = from.getInputStream();
        OutputStream out = Files.newOutputStream(to)) {
      byte[] buffer = new byte[1 << 18];
      for (int read; (read = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
        out.write(buffer, 0, read);
        done += read;
        progress.update(task, done / 1000, size < 0 ? -1 : size / 1000);
      }
    }
    if (done < size) {
      throw new IOException("the download was cut after " + done + " of " + size + " bytes");
    }
  }
}
