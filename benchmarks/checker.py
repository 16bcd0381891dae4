"""The rows of the benchmark that time the claim checker."""

import json
import math
import random
from pathlib import Path
from statistics import mean

from rows import require, row, sample
from sides import HERE, Measured, Side, Workshop

DOCUMENTS = 8
SUMMARIES = 12
SENTENCES = 20
"""A document's summaries are drawn until they have so many distinct sentences, or are so many."""

PAIRS = 40
WARM_UP_PAIRS = 8


class CheckerComparisons:
    """One method for each row. Warm-ups use another document than those that are timed."""

    def __init__(self, shop: Workshop, labelled: list[str], scale: float) -> None:
        self.shop = shop
        self.scale = scale
        self.sets = {Path(file).name.split(".")[0]: self.documents(file) for file in labelled}
        warm_up, *self.timed = next(iter(self.sets.values()))
        claims = warm_up["claims"][0][:3]
        self.warm_up = [{**warm_up, "summaries": [" ".join(claims)], "claims": [claims]}]

    def documents(self, file: str) -> list[dict]:
        records = sample(file, math.ceil(DOCUMENTS * self.scale) + 1, summaries=2)
        chance = random.Random(1)
        for record in records:
            record["summaries"] = chance.sample(record["summaries"], len(record["summaries"]))[:SUMMARIES]
        texts = [summary["text"] for record in records for summary in record["summaries"]]
        (split,) = self.shop.race([self.shop.ours("split")], texts)
        sentences = dict(zip(texts, split.answers))
        return [self.document(record, sentences) for record in records]

    @staticmethod
    def document(record: dict, sentences: dict[str, list[str]]) -> dict:
        text = record.get("text") or "\n\n".join(
            each if isinstance(each, str) else each["text"] for each in record["documents"]
        )
        document = {"text": text, "query": record.get("query", ""), "summaries": [], "claims": [], "true": []}
        for summary in record["summaries"]:
            if distinct_sentences([document]) < SENTENCES:
                document["summaries"].append(summary["text"])
                document["claims"].append(sentences[summary["text"]])
                document["true"].append(summary["ratings"]["fact"] == 1)
        return document

    def questions(self) -> list[dict]:
        (asked,) = self.shop.race([self.shop.ours("questions")], self.timed)
        count = min(len(asked.answers), WARM_UP_PAIRS + math.ceil(PAIRS * self.scale))
        return random.Random(1).sample(asked.answers, count)

    def pairs(self) -> None:
        peers = {"`transformers` in 32 bits": "pairs"}
        if "_bf16" in Path("/proc/cpuinfo").read_text():
            peers["`transformers` in bfloat16"] = "pairs_bfloat16"
        sides = [self.shop.ours("pairs"), *map(self.shop.peer, peers.values())]
        questions = self.questions()
        ours, *others = self.shop.race(sides, questions[WARM_UP_PAIRS:], questions[:WARM_UP_PAIRS])
        for name, theirs in zip(peers, others):
            gap = mean(abs(us["entailment"] - them["entailment"]) for us, them in zip(ours.answers, theirs.answers))
            require(gap < 0.02, f"probabilities differ by {gap} on average")
            note = (
                f"probabilities differ by {gap:.4f} on average; the peer's batch size is {theirs.answers[0]['batch']}"
            )
            row(f"Classify {len(ours.answers)} pairs of passage and claim", name, ours, theirs, note)

    def score(self) -> None:
        for name, (_, *documents) in self.sets.items():
            sides = [self.shop.ours("score", 2, 2), self.shop.ours("score-fast", 2, 2), self.shop.peer("chunks", 2)]
            ours, fast, theirs = self.shop.race(sides, documents, self.warm_up, rounds=2)
            truths = [true for document in documents for true in document["true"]]
            sentences = distinct_sentences(documents)
            note = (
                f"sentences a second {sentences / sum(ours.seconds):.2f} / {sentences / sum(theirs.seconds):.2f}; "
                f"balanced accuracy {accuracy(ours, truths):.0f} / {accuracy(theirs, truths):.0f}; "
                f"`grounded-fast` {sentences / sum(fast.seconds):.0f} and {accuracy(fast, truths):.0f}; "
                f"{sum(truths)} are true"
            )
            work = f"`score` {len(truths)} summaries of {name}, with {sentences} distinct sentences"
            row(work, "`transformers` on each sentence and chunk", ours, theirs, note)

    def verdict(self) -> None:
        pair = ("The ferry stops in May. Its owner blames the new bridge.", "The boat service will end.")
        record = self.shop.folder / "record.json"
        record.write_text(json.dumps({"text": pair[0], "summary": pair[1]}), encoding="utf-8")
        script = f"import peers; print(peers.Checker().entailment([{pair!r}], 1))"
        command = [HERE.parent / "dkpro-reward", "score", "-q", record]
        sides = [Side(command, cores=2, keeps_weights=True), Side(command, cores=2), self.shop.script(script)]
        ours, first, theirs = self.shop.race_processes(sides, math.ceil(5 * self.scale))
        require(all(ours.answers + first.answers + theirs.answers), "a side gave no verdict")
        work = f"Process start to first verdict, {len(ours.seconds)} times"
        row(work, "`transformers`", ours, theirs, "two cores, models on disk")
        row("The same with an empty cache", "`transformers`", first, theirs, "it rounds the weights")

    def threads_one(self) -> None:
        self.threads(self.timed[:2], "one document at a time")

    def threads_many(self) -> None:
        self.threads(self.timed, f"{len(self.timed)} documents")

    def threads(self, documents: list[dict], work: str) -> None:
        sides = [self.shop.ours("score", threads, cores=2) for threads in (2, 1)]
        ours, theirs = self.shop.race(sides, documents, self.warm_up, rounds=2)
        require(ours.answers == theirs.answers, "the scores differ")
        row(f"`score` on two threads, {work}", "one thread", ours, theirs, "the same scores")


def distinct_sentences(documents: list[dict]) -> int:
    return sum(len({sentence for summary in document["claims"] for sentence in summary}) for document in documents)


def accuracy(side: Measured, truths: list[bool]) -> float:
    """Returns the mean of the per cent of true summaries that pass, and of false ones that fail."""
    passed = [summary["passes"] for document in side.answers for summary in document]
    require(len(passed) == len(truths), "a summary has no verdict")
    return 100 * mean(mean(p == true for p, true in zip(passed, truths) if true == kind) for kind in set(truths))
