"""Runs the two sides of a comparison on the same cores, in turns, each with an empty cache."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
JAR = HERE.parent / "dkpro-reward-cli/target/dkpro-reward-cli.jar"
START_SCRIPT = HERE.parent / "dkpro-reward-cli/src/dist/bin/jvm.sh"
QUIET = {"TQDM_DISABLE": "1", "TRANSFORMERS_VERBOSITY": "error", "HF_HUB_VERBOSITY": "error"}
ROUNDS = 5


@dataclass
class Measured:
    """What one side did: the time of each round, all answers, and its peak memory."""

    seconds: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    megabytes: float = 0


@dataclass
class Side:
    command: list
    cores: int = 1
    keeps_weights: bool = False
    """Whether its cache keeps the rounded weights from one process to the next."""

    def launch(self, cache, **streams):
        cores = sorted(os.sched_getaffinity(0))[: self.cores]
        if len(cores) < self.cores:
            sys.exit(f"This comparison needs {self.cores} cores.")
        threads = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], str(self.cores))
        return subprocess.Popen(
            ["taskset", "-c", ",".join(map(str, cores)), *self.command],
            env={**os.environ, **threads, **QUIET, "DKPRO_REWARD_CACHE": cache},
            encoding="utf-8",
            **streams,
        )


def jdk(tool):
    return Path(os.environ["JAVA_HOME"], "bin", tool) if os.environ.get("JAVA_HOME") else tool


class Workshop:
    """Makes sides, and keeps their files in one folder."""

    def __init__(self, folder):
        self.folder = Path(folder)
        subprocess.run([jdk("javac"), "-proc:none", "-cp", JAR, "-d", folder, HERE / "Ours.java"], check=True)

    def ours(self, task, threads=1, cores=1):
        java = ["sh", "-c", '. "$0" && exec "$java" $flags "$@"', START_SCRIPT]
        return Side([*java, "-cp", f"{self.folder}:{JAR}", "Ours", task, str(threads)], cores)

    @staticmethod
    def peer(task, cores=1):
        return Side([sys.executable, "-B", HERE / "peers.py", task], cores)

    @staticmethod
    def script(code):
        return Side(["/usr/bin/env", "HF_HUB_OFFLINE=1", f"PYTHONPATH={HERE}", sys.executable, "-B", "-c", code], 2)

    def cache(self):
        return tempfile.mkdtemp(dir=self.folder)

    def race(self, sides, items, warm_up=(), rounds=ROUNDS):
        """Gives each side the same share of the items in each round, after an untimed warm-up."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        processes, results = [], [Measured() for _ in sides]
        for side in sides:
            processes.append(side.launch(self.cache(), **pipes))
            if warm_up:
                ask(processes[-1], warm_up)
        rounds = min(rounds, len(items))
        for n in range(rounds):
            share = items[n * len(items) // rounds : (n + 1) * len(items) // rounds]
            for process, result in zip(processes, results):
                reply = ask(process, share)
                result.seconds.append(reply["seconds"])
                result.answers += reply["answers"]
        for process, result in zip(processes, results):
            status = Path(f"/proc/{process.pid}/status").read_text()
            result.megabytes = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
            process.communicate()
        return results

    def race_processes(self, sides, rounds):
        """Times whole processes, after one untimed run of each."""
        results = [Measured() for _ in sides]
        kept = Path(self.cache())
        for timed in [False] + [True] * rounds:
            for side, result in zip(sides, results):
                report = self.folder / "memory"
                watched = Side([sys.executable, "-S", "-c", WATCH, report, *side.command], side.cores)
                for file in kept.glob("vectors*"):
                    file.unlink()
                process = watched.launch(kept if side.keeps_weights else self.cache(), stdout=subprocess.PIPE)
                output = process.communicate()[0]
                if process.returncode:
                    sys.exit(f"{side.command} failed.")
                seconds, kilobytes = map(float, report.read_text().split())
                if timed:
                    result.seconds.append(seconds)
                    result.answers.append(output)
                    result.megabytes = max(result.megabytes, kilobytes * 1024 / 1e6)
        return results


# A child's peak memory starts from its parent's, so a small process stands in between.
WATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=open(sys.argv[1], "w"), flush=True)
sys.exit(status != 0)
"""


def ask(process, items):
    print(json.dumps(items), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline() or sys.exit(f"{process.args} failed."))
