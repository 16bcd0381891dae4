package org.dkpro.reward.cli.internal.web;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;

import java.net.InetSocketAddress;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;

/** Keeps other sites' pages, open in a user's browser, from using the server. */
record OriginCheck(InetSocketAddress address) {
  private static final Pattern PORT = Pattern.compile(":\\d*$");

  /** Hosts that no other site can point at this machine through its own DNS. */
  private static final Pattern LOCAL =
      Pattern.compile("(?i)localhost|\\d{1,3}(?:\\.\\d{1,3}){3}|\\[[\\da-f:.]+]");

  void check(String method, HttpFields headers) {
    String host = headers.get("Host");
    if (host != null && address.getAddress().isLoopbackAddress() && !isLocal(host)) {
      throw new HttpStatusException(
          HTTP_FORBIDDEN, "this server answers to localhost, not to " + host + ": see --host");
    }
    if (!method.equals("GET") && !method.equals("HEAD") && isFromAnotherSite(headers)) {
      throw new HttpStatusException(
          HTTP_FORBIDDEN, "this server takes no posts from the pages of another origin");
    }
  }

  private boolean isLocal(String host) {
    String name = PORT.matcher(host).replaceFirst("");
    return LOCAL.matcher(name).matches() || name.equalsIgnoreCase(address.getHostString());
  }

  /** A browser's own word holds behind a proxy too. Programs send neither header. */
  private static boolean isFromAnotherSite(HttpFields headers) {
    String site = headers.get("Sec-Fetch-Site");
    if (site != null) {
      return !site.equals("same-origin");
    }
    String origin = headers.get("Origin");
    return origin != null && !origin.equalsIgnoreCase("http://" + headers.get("Host"));
  }
}
