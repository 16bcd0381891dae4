package org.dkpro.reward.cli.internal.web;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.dkpro.reward.RewardException;

/**
 * Waits for Ctrl-C or SIGTERM. A shutdown hook would run beside that of ONNX Runtime, which frees
 * what requests in progress still use.
 */
final class StopSignal {
  private StopSignal() {}

  /**
   * Returns at the first signal, or when this thread is interrupted. A second signal ends the
   * process at once.
   */
  static void await() {
    try {
      // The JDK keeps these classes for this use, but javac warns of them in a way that cannot be
      // turned off.
      Class<?> signalType = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      Method handle = signalType.getMethod("handle", signalType, handlerType);
      CountDownLatch stop = new CountDownLatch(1);
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              handlerType,
              MethodHandles.dropArguments(
                  MethodHandles.publicLookup()
                      .bind(stop, "countDown", MethodType.methodType(void.class)),
                  0,
                  signalType));
      Map<Object, Object> usual = new HashMap<>();
      for (String name : List.of("INT", "TERM")) {
        Object signal = signalType.getConstructor(String.class).newInstance(name);
        usual.put(signal, handle.invoke(null, signal, handler));
      }
      try {
        stop.await();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      for (Map.Entry<Object, Object> each : usual.entrySet()) {
        handle.invoke(null, each.getKey(), each.getValue());
      }
    } catch (ReflectiveOperationException e) {
      throw new RewardException(
          "this JVM cannot wait for a signal: it needs the module jdk.unsupported, and no -Xrs", e);
    }
  }
}
