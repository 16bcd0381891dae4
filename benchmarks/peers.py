"""The Python side of a comparison. It speaks as Ours.java does, and imports only what a task needs."""

import functools
import json
import sys
import time
import timeit
from collections.abc import Callable
from pathlib import Path

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
CHECKER = Path(__file__).parent.parent / "dkpro-reward-core/src/main/resources/org/dkpro/reward/checkers/large"
CHUNK_WORDS = 400

Classifier = Callable[[list[dict]], list[dict]]


def embed():
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(MINILM, device="cpu")
    model.max_seq_length = 512
    return lambda articles: model.encode([s for article in articles for s in article["sentences"]])


def neural_td():
    from neural_td import summarize

    return lambda articles: [summarize(article) for article in articles]


def lexrank():
    from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    class Tokenizer:
        """sumy's own tokenizer, but for Punkt's trained tables, which are in no package."""

        to_sentences = staticmethod(PunktSentenceTokenizer().tokenize)

        @staticmethod
        def to_words(sentence):
            return [word for word in NLTKWordTokenizer().tokenize(sentence) if word[0].isalpha()]

    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")

    def summarize(article):
        document = PlaintextParser.from_string(article["text"], Tokenizer).document
        return "\n".join(map(str, summarizer(document, 3)))

    return lambda articles: [summarize(article) for article in articles]


class Checker:
    """The default checker's checkpoint in transformers."""

    def __init__(self) -> None:
        import torch
        import transformers

        named = json.loads((CHECKER / "checker.json").read_text())
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(named["model"], revision=named["revision"])
        self.model = transformers.AutoModelForSequenceClassification.from_pretrained(
            named["model"], revision=named["revision"], dtype=torch.float32
        ).requires_grad_(False)

    def adapt(self) -> None:
        """Merges our adapter, so that both sides have the same weights."""
        from safetensors.torch import load_file

        adapter = {name: tensor.float() for name, tensor in load_file(CHECKER / "adapter.safetensors").items()}
        self.model.classifier.load_state_dict({part: adapter[f"classifier.{part}"] for part in ("weight", "bias")})
        for name, layer in self.model.deberta.named_modules():
            if f"{name}.lora_A.weight" in adapter:
                layer.weight += 2 * adapter[f"{name}.lora_B.weight"] @ adapter[f"{name}.lora_A.weight"]

    def entailment(self, pairs: list[tuple[str, str]], batch: int) -> list[float]:
        """Batches pairs of like length, so that little is padded."""
        order = sorted(range(len(pairs)), key=lambda i: len("".join(pairs[i])))
        found = {}
        for first in range(0, len(order), batch):
            chosen = order[first : first + batch]
            premises, claims = (list(side) for side in zip(*(pairs[i] for i in chosen)))
            inputs = self.tokenizer(
                premises, claims, padding=True, truncation="only_first", max_length=512, return_tensors="pt"
            )
            odds = self.model(**inputs).logits.float().softmax(-1)[:, self.model.config.label2id["entailment"]]
            found.update(zip(chosen, odds.tolist()))
        return [found[i] for i in range(len(pairs))]


def pairs(dtype: str = "float32") -> Classifier:
    """Takes the batch size that is fastest on its first pairs, which are the warm-up."""
    import torch

    checker = Checker()
    checker.adapt()
    checker.model.to(getattr(torch, dtype))
    seconds: dict[int, float] = {}

    def classify(items: list[dict]) -> list[dict]:
        given = [(item["premise"], item["hypothesis"]) for item in items]
        for batch in () if seconds else (1, 2, 4, 8):
            checker.entailment(given[:1], 1)
            seconds[batch] = timeit.timeit(functools.partial(checker.entailment, given, batch), number=1)
        best = min(seconds, key=lambda size: seconds[size])
        return [{"entailment": odds, "batch": best} for odds in checker.entailment(given, best)]

    return classify


def pairs_bfloat16() -> Classifier:
    return pairs("bfloat16")


def chunks():
    """A summary passes if each sentence is entailed by some chunk of the document."""
    checker = Checker()

    def check(article):
        words = article["text"].split()
        parts = [" ".join(words[i : i + CHUNK_WORDS]) for i in range(0, len(words), CHUNK_WORDS)]
        claims = dict.fromkeys(sentence for summary in article["claims"] for sentence in summary)
        best = {claim: max(checker.entailment([(part, claim) for part in parts], 1)) for claim in claims}
        return [{"passes": all(best[claim] >= 0.5 for claim in summary)} for summary in article["claims"]]

    return lambda articles: [check(article) for article in articles]


def rouge():
    from rouge_score.rouge_scorer import RougeScorer

    scorer = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True)
    return lambda pairs: [
        [score.fmeasure for score in scorer.score(reference, summary).values()] for summary, reference in pairs
    ]


def matmul():
    """Answers with the best rate, in FLOP/s, that PyTorch or NumPy reaches on square matrices."""
    import torch

    def rate(matrix):
        start = time.perf_counter()
        matrix @ matrix
        return 2 * len(matrix) ** 3 / (time.perf_counter() - start)

    def best(size):
        matrix = torch.rand(size, size)
        return max(rate(operand) for operand in (matrix, matrix.numpy()) for _ in range(4))

    return lambda sizes: [best(size) for size in sizes]


TASKS = {task.__name__: task for task in (embed, neural_td, lexrank, pairs, pairs_bfloat16, chunks, rouge, matmul)}


def main():
    out, sys.stdout = sys.stdout, sys.stderr
    task = TASKS[sys.argv[1]]()
    for line in sys.stdin:
        items = json.loads(line)
        start = time.perf_counter()
        answers = task(items)
        reply = {"seconds": time.perf_counter() - start, "answers": answers}
        print(json.dumps(reply, default=lambda array: array.tolist()), file=out, flush=True)


if __name__ == "__main__":
    main()
