"""The Python side of a comparison. It speaks as Ours.java does, and imports only what a task needs."""

import json
import sys
import time

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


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


def bert_score():
    from bert_score import BERTScorer

    scorer = BERTScorer(model_type="FacebookAI/roberta-base", num_layers=10, device="cpu")

    def score(article):
        # A batch is padded to its longest text, so with the article in it one by one is quickest.
        summaries = article["summaries"]
        return scorer.score(summaries, [article["text"]] * len(summaries), batch_size=1)[2].tolist()

    return lambda articles: [score(article) for article in articles]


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


TASKS = {task.__name__: task for task in (embed, neural_td, lexrank, bert_score, rouge, matmul)}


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
