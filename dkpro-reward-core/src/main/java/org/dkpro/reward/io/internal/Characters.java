package org.dkpro.reward.io.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedReader;
import org.apache.commons.io.input.CloseShieldReader;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Advice;
import org.jspecify.annotations.Nullable;

/**
 * The text of one input, read a record at a time. Bytes that the encoding cannot hold spoil only
 * the record that they are in, and no record may grow past {@link Limits#RECORD}.
 */
public final class Characters extends Reader {
  /** Stands for undecodable bytes: a lone surrogate, which no decoder yields otherwise. */
  private static final char UNDECODABLE = '\uDDE7';

  private static final int LONGEST_PEEK = 1 << 16;

  private final BufferedReader in;
  private final Charset charset;
  private final StringBuilder line = new StringBuilder();
  private long spent;

  public Characters(InputStream bytes, Charset unmarked) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : unmarked;
    in =
        new BufferedReader(
            new InputStreamReader(
                marked,
                charset
                    .newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .replaceWith(String.valueOf(UNDECODABLE))));
  }

  /**
   * Decodes bytes that must be UTF-8, less any byte-order mark.
   *
   * @param what the subject of the error, such as "the request"
   */
  public static String utf8(byte[] bytes, String what) {
    try {
      return StringUtils.removeStart(
          StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), '\uFEFF');
    } catch (CharacterCodingException e) {
      throw new RewardException(what + " is not valid UTF-8", e);
    }
  }

  /** Returns the text if all of it was decoded. */
  public String checked(String text) {
    if (text.indexOf(UNDECODABLE) >= 0 && text.codePoints().anyMatch(c -> c == UNDECODABLE)) {
      throw new RewardException("not valid " + charset + " text: " + Advice.ENCODING);
    }
    return text;
  }

  /** Reads all of the input, which must have no more than this many characters. */
  public String readAll(int limit) throws IOException {
    StringWriter text = new StringWriter();
    if (IOUtils.copyLarge(in, text, 0, limit + 1L) > limit) {
      throw Limits.passed("the text", limit, "characters");
    }
    return checked(text.toString());
  }

  /**
   * Returns the input up to the end of its nth line that is not blank, and leaves it to be read.
   */
  public String peek(int lines) throws IOException {
    in.mark(LONGEST_PEEK);
    StringBuilder head = new StringBuilder();
    try (BufferedReader start =
        new BufferedReader(new BoundedReader(CloseShieldReader.wrap(in), LONGEST_PEEK - 1), 1)) {
      for (int left = lines; left > 0; ) {
        String next = start.readLine();
        if (next == null) {
          break;
        }
        head.append(next).append('\n');
        left -= next.isBlank() ? 0 : 1;
      }
    }
    in.reset();
    return head.toString();
  }

  /** Starts the count towards the limit again. */
  public void startRecord() {
    spent = 0;
  }

  /**
   * Returns the next line with its line end, or null at the end.
   *
   * @throws RewardException if it is too long, after skipping it
   */
  public @Nullable String readLine() throws IOException {
    line.setLength(0);
    int c = 0;
    for (long length = 0; c != '\n' && c != '\r'; length++) {
      c = in.read();
      if (c < 0) {
        break;
      } else if (length <= Limits.RECORD) {
        line.append((char) c);
      } else if (length > Limits.UNPACKED) {
        throw new IOException(tooLong().getMessage());
      }
    }
    if (c == '\r') {
      in.mark(1);
      if (in.read() == '\n') {
        line.append('\n');
      } else {
        in.reset();
      }
    }
    if (line.length() > Limits.RECORD) {
      throw tooLong();
    }
    return line.isEmpty() ? null : line.toString();
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (spent > Limits.RECORD) {
      throw new IOException(tooLong().getMessage());
    }
    int count = in.read(buffer, offset, length);
    spent += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  public static RewardException tooLong() {
    return Limits.passed("the record", Limits.RECORD, "characters");
  }
}
