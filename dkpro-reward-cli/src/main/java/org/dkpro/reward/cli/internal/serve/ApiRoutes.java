package org.dkpro.reward.cli.internal.serve;

import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dkpro.reward.cli.internal.web.HttpStatusException;
import org.dkpro.reward.cli.internal.web.Response;
import org.dkpro.reward.cli.internal.web.Route;
import org.dkpro.reward.cli.internal.web.WebRequest;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.internal.Advice;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.internal.Interruption;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.html.HtmlReport;
import org.dkpro.reward.io.internal.Input;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.Readers;
import org.dkpro.reward.io.internal.RecordReaders;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.rl.batch.internal.RecordWorker;
import org.dkpro.reward.rl.batch.internal.Rivals;

/** The server's routes. They read, judge and answer with the classes of the command line. */
final class ApiRoutes {
  private static final int HTTP_UNPROCESSABLE_CONTENT = 422;

  private final DkproReward defaults;
  private final Function<List<String>, Metrics> metricsNamed;
  private final AdmissionControl admission;
  private final JudgeCache prepared;

  ApiRoutes(
      DkproReward defaults,
      Function<List<String>, Metrics> metricsNamed,
      AdmissionControl admission) {
    this.defaults = defaults;
    this.metricsNamed = metricsNamed;
    this.admission = admission;
    prepared = new JudgeCache(defaults::prepare, Limits.DOCUMENT);
  }

  List<Route> routes() {
    return List.of(
        Route.post("/v1/score", request -> answer(BatchJob.SCORE, request)),
        Route.post("/v1/summarize", request -> answer(BatchJob.SUMMARIZE, request)),
        Route.post("/v1/text", this::text),
        Route.get("/health", request -> health()),
        Route.file("/openapi.json", ApiRoutes.class, "openapi.json"),
        Route.file("/", ApiRoutes.class, "try.html"),
        Route.file("/try.js", ApiRoutes.class, "try.js"),
        Route.file("/try.css", ApiRoutes.class, "try.css"),
        Route.requests(),
        Route.theme());
  }

  private Response health() {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("status", "ok");
    json.put("reward", defaults.reward().name()).put("signature", defaults.reward().signature());
    json.put("working", admission.working()).put("waiting", admission.waiting());
    return Response.json(HTTP_OK, json);
  }

  private Response answer(BatchJob job, WebRequest request) {
    QueryParameters query = QueryParameters.parse(job, request.query());
    try (DkproReward dkpro = query.applyTo(defaults, metricsNamed)) {
      RequestBody body = RequestBody.parse(request.text());
      if (!body.batch()) {
        QueryParameters.refuseInBody(job, body.records().get(0));
      }
      RequestBody.Rows rows = body.read(job, query);
      long size = Workload.of(job, dkpro.reward(), rows.good());
      return answer(
          job,
          body,
          query,
          request.whileClientWaits(
              () -> admission.inTurn(size, () -> work(job, dkpro, rows.all(), query))));
    } catch (ModelUnavailableException e) {
      throw new HttpStatusException(HTTP_INTERNAL_ERROR, e);
    }
  }

  private static Response answer(
      BatchJob job, RequestBody body, QueryParameters query, List<RecordOutcome> outcomes) {
    if (!body.batch() && outcomes.get(0) instanceof RecordOutcome.Failed failed) {
      return Response.json(HTTP_UNPROCESSABLE_CONTENT, job.lines(failed).get(0));
    }
    if (query.format() == QueryParameters.ResponseFormat.HTML) {
      return html(outcomes);
    }
    List<ObjectNode> lines = outcomes.stream().flatMap(each -> job.lines(each).stream()).toList();
    return body.batch() || lines.size() > 1 || (job == BatchJob.SCORE && body.listsSummaries())
        ? Response.json(HTTP_OK, JsonNodeFactory.instance.arrayNode().addAll(lines))
        : Response.json(HTTP_OK, lines.get(0));
  }

  private List<RecordOutcome> work(
      BatchJob job, DkproReward dkpro, List<Supplier<DocumentRecord>> rows, QueryParameters query) {
    Supplier<RecordReader> reader = () -> RecordReaders.chain(rows, RecordReaders::single);
    Rivals rivals = job == BatchJob.SCORE ? Rivals.among(reader) : Rivals.NONE;
    RecordWorker worker =
        new RecordWorker(
            job,
            dkpro,
            record -> prepared.withJudge(record, judge -> dkpro.score(record, judge)),
            rivals,
            query.best());
    List<RecordOutcome> outcomes = new ArrayList<>();
    RecordReaders.forEach(
        worker.toDo(reader.get()),
        record -> {
          Interruption.check();
          outcomes.add(worker.run(record));
        },
        bad -> outcomes.add(new RecordOutcome.Failed(bad.id(), Failures.reason(bad))));
    Interruption.check();
    return outcomes.stream().map(ApiRoutes::reworded).toList();
  }

  private static RecordOutcome reworded(RecordOutcome outcome) {
    return outcome instanceof RecordOutcome.Failed failed
        ? new RecordOutcome.Failed(failed.id(), Advice.forServer(failed.message()))
        : outcome;
  }

  /** Answers with the text of an uploaded file, and with what could not be read of it. */
  private Response text(WebRequest request) {
    byte[] bytes = request.bytes();
    Input file = Input.of(request.query().getOrDefault("name", "upload"), bytes);
    try {
      DocumentRecord read =
          request.whileClientWaits(
              () ->
                  admission.inTurn(
                      Workload.ofFile(bytes),
                      () -> new Readers(ReadOptions.DEFAULT).document(file)));
      ObjectNode json = JsonNodeFactory.instance.objectNode().put("text", read.text());
      read.warnings().forEach(json.putArray("warnings")::add);
      return Response.json(HTTP_OK, json);
    } catch (BadRecordException e) {
      throw new HttpStatusException(HTTP_UNPROCESSABLE_CONTENT, e);
    }
  }

  private static Response html(List<RecordOutcome> outcomes) {
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    try (HtmlReport report = new HtmlReport(new OutputStreamWriter(page, UTF_8))) {
      for (RecordOutcome outcome : outcomes) {
        outcome.writeTo(report);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Response(HTTP_OK, "text/html", page.toByteArray());
  }
}
