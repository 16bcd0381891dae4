package org.dkpro.reward.experiments.task.internal.lab;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.dkpro.lab.conversion.impl.DefaultConversionService;
import org.dkpro.lab.engine.ExecutionException;
import org.dkpro.lab.engine.LifeCycleException;
import org.dkpro.lab.engine.TaskContext;
import org.dkpro.lab.engine.TaskContextFactory;
import org.dkpro.lab.engine.TaskExecutionEngine;
import org.dkpro.lab.engine.TaskExecutionService;
import org.dkpro.lab.engine.impl.BatchTaskEngine;
import org.dkpro.lab.engine.impl.DefaultLifeCycleManager;
import org.dkpro.lab.engine.impl.DefaultTaskContextFactory;
import org.dkpro.lab.engine.impl.ExecutableTaskEngine;
import org.dkpro.lab.logging.LoggingService;
import org.dkpro.lab.storage.filesystem.CachedFileSystemStorageService;
import org.dkpro.lab.task.BatchTask;
import org.dkpro.lab.task.Task;
import org.dkpro.lab.task.impl.DefaultBatchTask;
import org.dkpro.lab.uima.engine.simple.SimpleExecutionEngine;
import org.dkpro.lab.uima.task.UimaTask;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.task.internal.RunEnvironment;
import org.dkpro.reward.internal.Failures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * DKPro Lab, with its storage in an experiment's own folder. Its services are wired here because
 * its Spring context takes the folder from {@code DKPRO_HOME}, of which a program has only one.
 */
public final class Laboratory implements TaskExecutionService, LoggingService {
  private static final Logger LOG = LoggerFactory.getLogger(Laboratory.class);
  private static final String BATCH = "experiment";

  private final RunEnvironment environment;
  private final DefaultTaskContextFactory contexts = new NamedContexts();
  private String running = "";
  private int begun;
  private int unfinished;

  private Laboratory(RunEnvironment environment) {
    this.environment = environment;
    var storage = new CachedFileSystemStorageService();
    storage.setStorageRoot(environment.tasks().toFile());
    contexts.setStorageService(storage);
    contexts.setConversionService(new DefaultConversionService());
    contexts.setLifeCycleManager(new LifeCycle());
    contexts.setLoggingService(this);
    contexts.setExecutionService(this);
  }

  /** Runs the steps that are not finished, and then the report, which is always made anew. */
  public static void run(RunEnvironment environment, List<Step> steps, Step report) {
    try {
      Files.createDirectories(environment.tasks());
      try (FileChannel lock =
          FileChannel.open(
              environment.tasks().resolve("lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        if (lock.tryLock() == null) {
          throw new OverlappingFileLockException();
        }
        new Laboratory(environment).runBatch(steps, report);
      }
    } catch (OverlappingFileLockException e) {
      throw new RewardException("another experiment is running in " + environment.folder(), e);
    } catch (IOException e) {
      throw Failures.cannot("write to", environment.folder(), e);
    }
  }

  private void runBatch(List<Step> steps, Step report) throws IOException {
    List<Step> todo = new ArrayList<>(steps.stream().filter(step -> !step.isFinished()).toList());
    todo.add(report);
    unfinished = todo.size();
    sweep(todo);
    var batch = new DefaultBatchTask();
    batch.setType(BATCH);
    batch.setExecutionPolicy(BatchTask.ExecutionPolicy.USE_EXISTING);
    steps.forEach(batch::addTask);
    batch.addTask(report);
    try {
      run(batch);
    } catch (ExecutionException | LifeCycleException e) {
      throw explain(e);
    }
  }

  /** Removes what killed runs left half done, on which Lab would stumble. */
  private void sweep(List<Step> todo) throws IOException {
    for (Step step : todo) {
      FileUtils.deleteDirectory(step.folder().toFile());
    }
    try (Stream<Path> folders = Files.list(environment.tasks())) {
      for (Path folder : folders.toList()) {
        String name = folder.getFileName().toString();
        if (name.equals(BATCH) || (Step.TYPE.matcher(name).matches() && !Step.isClosed(folder))) {
          FileUtils.deleteDirectory(folder.toFile());
        }
      }
    }
  }

  /** Finds, under Lab's and UIMA's wrappers, the failure that the user can do something about. */
  private RuntimeException explain(Exception failure) {
    for (Throwable cause : ExceptionUtils.getThrowableList(failure)) {
      if (cause instanceof Error error) {
        throw error;
      } else if (cause instanceof RewardException || cause instanceof IOException) {
        return new RewardException(running + ": " + Failures.reason(cause), cause);
      }
    }
    return new IllegalStateException(
        running + ": " + ExceptionUtils.getRootCause(failure), failure);
  }

  @Override
  public String run(Task task) throws ExecutionException, LifeCycleException {
    return createEngine(task).run(task);
  }

  @Override
  public TaskExecutionEngine createEngine(Task task) {
    if (task instanceof Step step) {
      running = step.label();
      // Tasks differ too much in length for a total to foretell the time left.
      environment.progress().update("Tasks done, of " + unfinished + " to run", begun++, -1);
    }
    TaskExecutionEngine engine =
        task instanceof BatchTask
            ? new BatchTaskEngine()
            : task instanceof UimaTask ? new SimpleExecutionEngine() : new ExecutableTaskEngine();
    engine.setContextFactory(contexts);
    return engine;
  }

  @Override
  public TaskContextFactory getContextFactory() {
    return contexts;
  }

  @Override
  public void message(String task, String message) {
    LOG.trace("{}: {}", task, message);
  }

  @Override
  public void error(String task, String message, Throwable cause) {
    LOG.debug("{}: {}", task, message, cause);
  }

  /** Names a task's folder by its type, where Lab would take the time. */
  private static final class NamedContexts extends DefaultTaskContextFactory {
    @Override
    protected synchronized String nextId(Task task) {
      return task.getType();
    }

    @Override
    public String getId() {
      return BATCH;
    }
  }

  /** Lab's own collects garbage three times before each task, which outlasts the small ones. */
  private static final class LifeCycle extends DefaultLifeCycleManager {
    @Override
    public void begin(TaskContext context, Task task) {
      context.getMetadata().setStart(System.currentTimeMillis());
    }
  }
}
