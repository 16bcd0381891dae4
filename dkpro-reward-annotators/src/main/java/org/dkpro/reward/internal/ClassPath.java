package org.dkpro.reward.internal;

import java.net.URL;
import java.util.Optional;

/** Locations such as {@code classpath:/models/mine.zip}, as DKPro writes them. */
public final class ClassPath {
  private static final String PREFIX = "classpath:";

  private ClassPath() {}

  public static boolean names(String location) {
    return location.startsWith(PREFIX);
  }

  public static Optional<URL> find(String location) {
    String name = location.substring(PREFIX.length()).replaceAll("/+", "/").replaceFirst("^/", "");
    return Optional.ofNullable(Thread.currentThread().getContextClassLoader())
        .map(loader -> loader.getResource(name))
        .or(() -> Optional.ofNullable(ClassPath.class.getResource("/" + name)));
  }
}
