package org.dkpro.reward.cli.internal.web;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Where a command listens. */
public final class ListenOptions {
  private static final int HIGHEST_PORT = 65535;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      defaultValue = "127.0.0.1",
      description = "The address to listen on (default: ${DEFAULT-VALUE}, this machine alone).")
  private InetAddress host;

  private int port;

  @Option(
      names = "--port",
      paramLabel = "N",
      defaultValue = "8080",
      description = "The port to listen on; 0 takes a free one (default: ${DEFAULT-VALUE}).")
  void port(int number) {
    if (number < 0 || number > HIGHEST_PORT) {
      throw new ParameterException(
          command.commandLine(), "--port must be from 0 to " + HIGHEST_PORT + ", not " + number);
    }
    port = number;
  }

  /** Starts a server, and says where it is. */
  public WebServer listen(List<Route> routes) {
    WebServer server =
        WebServer.start(new InetSocketAddress(host, port), routes, WebServer.ClientLimits.DEFAULT);
    if (!host.isLoopbackAddress()) {
      say("warning: there is no login, so anyone who can reach this port can use it");
    }
    say("Listening on " + server.uri() + " (Ctrl-C stops it)");
    return server;
  }

  private void say(String line) {
    command.commandLine().getErr().println(line);
    command.commandLine().getErr().flush();
  }
}
