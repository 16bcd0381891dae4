"""Times DKPro Reward beside its Python peers, and prints a Markdown table. It needs Linux."""

import argparse
import math
import tempfile
from statistics import mean

from checker import CheckerComparisons
from peers import MINILM
from rows import processor, require, row, sample
from sides import HERE, Side, Workshop

# MiniLM's floating-point operations: six layers' dense products for each token, and their
# attention for each pair of tokens.
FLOP_PER_TOKEN, FLOP_PER_PAIR = 6 * 24 * 384**2, 6 * 4 * 384


class Comparisons:
    """One method for each row. Warm-ups use other articles than those that are timed."""

    def __init__(self, shop, articles, rated, scale):
        self.shop = shop
        self.count = lambda full: math.ceil(full * scale)
        articles = sample(articles, self.count(200) * 2)
        (split,) = shop.race([shop.ours("split")], [article["text"] for article in articles])
        for article, sentences in zip(articles, split.answers):
            article["sentences"] = sentences
        self.articles, self.others = (articles[: len(articles) // 2], articles[len(articles) // 2 :])
        self.rated = [
            {**record, "summaries": [summary["text"] for summary in record["summaries"]]}
            for record in sample(rated, max(2, self.count(100)))
        ]

    def race(self, ours, theirs, count, warm_up):
        articles = self.articles[: self.count(count)]
        return articles, *self.shop.race([ours, theirs], articles, self.others[: self.count(warm_up)])

    def embed(self):
        import numpy as np
        from tokenizers import Tokenizer

        sides = [self.shop.ours("embed-full"), self.shop.ours("embed"), self.shop.peer("embed")]
        articles = self.articles[: self.count(200)]
        ours, rounded, theirs = self.shop.race(sides, articles, self.others[: self.count(3)])
        sentences = [sentence for article in articles for sentence in article["sentences"]]
        tokenizer = Tokenizer.from_pretrained(MINILM)
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokens = [encoding.ids for encoding in tokenizer.encode_batch(sentences)]
        unit = np.array(ours.answers) / np.linalg.norm(ours.answers, axis=1, keepdims=True)
        gap = np.abs(unit - theirs.answers)[[len(ids) <= 512 for ids in tokens]].max()
        require(gap < 1e-4, f"vectors differ by {gap}")
        lengths = [len(ids) for ids in set(map(tuple, tokens))]
        rate = sum(FLOP_PER_TOKEN * n + FLOP_PER_PAIR * n * n for n in lengths) / sum(ours.seconds)
        peak = max(self.shop.race([self.shop.peer("matmul")], [768, 1536, 2304])[0].answers)
        note = (
            f"vectors equal to {gap:.0e}; {sum(lengths) / sum(ours.seconds):,.0f} tokens/s, "
            f"{rate / peak:.0%} of the matrix-multiply peak of {peak / 1e9:.0f} GFLOP/s"
        )
        cosines = (unit * rounded.answers).sum(axis=1) / np.linalg.norm(rounded.answers, axis=1)
        require(cosines.min() > 0.99, f"a vector in eight bits has a cosine of {cosines.min()}")
        work = f"Embed the sentences of {len(articles)} articles"
        row(work, "sentence-transformers", rounded, theirs, f"least cosine {cosines.min():.4f}")
        row("The same in 32 bits", "sentence-transformers", ours, theirs, note)

    def neural_td(self):
        import numpy as np
        from neural_td import reward, similarities

        def task(article):
            sentences = list(dict.fromkeys(article["sentences"]))[:64]
            return {"sentences": sentences, "similarity": similarities(sentences)}

        tasks = [task(article) for article in self.articles[: self.count(10)]]
        sides = [self.shop.ours("neural-td"), self.shop.peer("neural_td")]
        ours, theirs = self.shop.race(sides, tasks, [task(article) for article in self.others[: self.count(5)]])
        for given, answer in zip(tasks, ours.answers):
            expected = reward(np.array(given["similarity"]), answer["sentences"])
            require(math.isclose(answer["reward"], expected), "the rewards differ")
        us, them = (mean(answer["reward"] for answer in side.answers) for side in (ours, theirs))
        chance = mean(answer["random"] for answer in theirs.answers)
        require(abs(us - them) < (max(us, them) - chance) / 2, f"rewards of {us} and {them}")
        note = f"mean reward {us:.3f} / {them:.3f}; at random {chance:.3f}"
        row(f"NeuralTD at its authors' settings, {len(tasks)} articles", "the same in PyTorch", ours, theirs, note)

    def summarize(self):
        articles, ours, theirs = self.race(self.shop.ours("summarize"), self.shop.ours("embed"), 100, 30)
        note = f"{sum(ours.seconds) / sum(theirs.seconds):.2f} times the embedding's time"
        row(f"Default `summarize`, {len(articles)} articles", "our own embedding", ours, theirs, note)

    def fast(self):
        from rouge_score.rouge_scorer import RougeScorer

        articles, ours, theirs = self.race(self.shop.ours("summarize-fast"), self.shop.peer("lexrank"), 200, 200)
        scorer = RougeScorer(["rouge1"], use_stemmer=True)

        def quality(summaries):
            scores = (scorer.score_multi(a["references"], s) for a, s in zip(articles, summaries))
            rouge = 100 * mean(score["rouge1"].fmeasure for score in scores)
            return f"{rouge:.1f} at {mean(len(summary.split()) for summary in summaries):.0f} words"

        note = f"ROUGE-1 {quality(ours.answers)} / {quality(theirs.answers)}"
        row(f"`grounded-fast` with `greedy`, {len(articles)} articles", "sumy's LexRank", ours, theirs, note)

    def rouge(self):
        pairs = [
            [summary, record["references"][0]]
            for record in self.rated
            for summary in record["summaries"]
            if (summary + record["references"][0]).isascii()
        ]
        warm_up = [[" \n".join(a["sentences"][n : n + 3]), a["references"][0]] for a in self.others for n in range(8)]
        ours, theirs = self.shop.race([self.shop.ours("rouge"), self.shop.peer("rouge")], pairs, warm_up)
        gap = max(abs(a - b) for us, them in zip(ours.answers, theirs.answers) for a, b in zip(us, them))
        require(gap < 1e-6, f"scores differ by {gap}")
        row(f"ROUGE-1, 2 and Lsum, {len(pairs):,} pairs", "`rouge-score`", ours, theirs, "scores equal to 1e-6")

    def start(self):
        article = self.shop.folder / "article.txt"
        article.write_text(self.articles[0]["text"], encoding="utf-8")
        script = f"import peers; peers.embed()([{{'sentences': {self.articles[0]['sentences']!r}}}])"
        sides = [Side([HERE.parent / "dkpro-reward", "summarize", "-q", article], cores=2), self.shop.script(script)]
        ours, theirs = self.shop.race_processes(sides, self.count(5))
        require(all(ours.answers), "we wrote no summary")
        work = f"Process start to first summary, {len(ours.seconds)} times"
        row(work, "import sentence-transformers and embed", ours, theirs, "two cores, models on disk")

    def threads(self):
        two, one = (self.shop.ours("summarize", threads, cores=2) for threads in (2, 1))
        articles, ours, theirs = self.race(two, one, 200, 60)
        require(ours.answers == theirs.answers, "the summaries differ")
        row(
            f"Default `summarize` on two threads, {len(articles)} articles",
            "one thread",
            ours,
            theirs,
            "the same summaries",
        )


ROWS = ["embed", "neural_td", "summarize", "fast", "rouge", "start", "threads"]
CHECKER_ROWS = ["pairs", "score", "verdict", "threads_one", "threads_many"]


def main():
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("articles", help="JSON Lines: 400 records with text and references")
    parser.add_argument("rated", help="JSON Lines: records with text, references and 16 summaries")
    parser.add_argument("--labelled", nargs="+", help="JSON Lines for the checker's rows, with ratings of 'fact'")
    parser.add_argument("--only", nargs="+", choices=CHECKER_ROWS + ROWS, help="the rows to run")
    parser.add_argument("--scale", type=float, default=1, help="the share of the work to do")
    options = parser.parse_args()
    names = options.only or (CHECKER_ROWS if options.labelled else []) + ROWS
    if set(names) & set(CHECKER_ROWS) and not options.labelled:
        parser.error("the checker's rows need --labelled")
    with tempfile.TemporaryDirectory() as folder:
        shop = Workshop(folder)
        comparisons = Comparisons(shop, options.articles, options.rated, options.scale)
        checker = CheckerComparisons(shop, options.labelled, options.scale) if options.labelled else None
        print(processor(), end="\n\n")
        print("| Work | Peer | Seconds, ours / peer | Speed-up (range) | Peak MB, ours / peer | Notes |")
        print("|---|---|---|---|---|---|")
        for name in names:
            getattr(checker if name in CHECKER_ROWS else comparisons, name)()


if __name__ == "__main__":
    main()
