"""What the rows of the benchmark share: their samples, their checks and their layout."""

import gzip
import json
import random
import re
import sys
from pathlib import Path


def sample(path, count, summaries=0):
    """Draws records by a fixed seed, but none that the rewards learned from."""
    with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines if line.strip()]
    records = [record for record in records if not record.get("rated") and not record.get("tune")]
    records = [record for record in records if len(record.get("summaries", [])) >= summaries]
    if len(records) < count:
        sys.exit(f"{path} holds {len(records)} records that no reward learned from, and {count} are needed.")
    return random.Random(1).sample(records, count)


def processor() -> str:
    """Names the processor, and those of its extensions that move the ratios."""
    facts = dict(re.findall(r"^(.+?)\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    flags = [
        flag for flag in facts.get("flags", "").split() if re.fullmatch(r"avx2|avx512f|.*_vnni|.*_bf16|amx_int8", flag)
    ]
    return f"{facts.get('model name', 'A processor')}, family {facts.get('cpu family', 'unknown')}: {', '.join(flags)}"


def require(condition, message):
    if not condition:
        sys.exit(f"The two sides do not give the same answers: {message}")


def row(work, peer, ours, theirs, note):
    ratios = [them / us for us, them in zip(ours.seconds, theirs.seconds)]
    cells = [
        work,
        peer,
        f"{sum(ours.seconds):.2f} / {sum(theirs.seconds):.2f}",
        f"**{sum(theirs.seconds) / sum(ours.seconds):.2f}×** ({min(ratios):.2f} to {max(ratios):.2f})",
        f"{ours.megabytes:.0f} / {theirs.megabytes:.0f}",
        note,
    ]
    print("|", " | ".join(cells), "|", flush=True)
