"""NeuralTD in PyTorch at its authors' settings: the algorithm of our PaperNeuralTd."""

import random
import re
from collections import Counter

import numpy as np
import torch
from nltk.stem.porter import PorterStemmer
from sumy.utils import get_stop_words

BIGRAMS, EPISODES, LIMIT = 200, 5000, 100
STOP_WORDS = get_stop_words("english")


def similarities(sentences):
    """The table behind both sides' reward: the Jaccard overlap of each two sentences' words."""
    words = [set(sentence.lower().split()) for sentence in sentences]
    return [[len(a & b) / len(a | b) for b in words] for a in words]


def reward(similarity, summary):
    return float(similarity[summary].max(axis=0).mean())


class Drafts:
    """The drafts of one article, as lists of sentence indices, and their states."""

    def __init__(self, sentences):
        bigrams = [self.bigrams(sentence) for sentence in sentences]
        frequent = [b for b, _ in Counter(b for s in bigrams for b in s).most_common(BIGRAMS)]
        self.covers = np.zeros((len(sentences), BIGRAMS), np.float32)
        self.covers[:, : len(frequent)] = [[b in s for b in frequent] for s in map(set, bigrams)]
        self.lengths = [len(sentence.split()) for sentence in sentences]
        self.sizes = np.array([[n / LIMIT, 1 / (i + 1)] for i, n in enumerate(self.lengths)])

    @staticmethod
    def bigrams(sentence):
        words = re.findall(r"\w+", sentence.lower())
        stems = list(map(PorterStemmer().stem, words))
        return [(stems[i - 1], stems[i]) for i in range(1, len(words)) if not {words[i - 1], words[i]} <= STOP_WORDS]

    def actions(self, draft):
        """Returns the drafts one step on. Ending, which leaves the draft as it is, comes first."""
        room = LIMIT - sum(self.lengths[i] for i in draft)
        longer = [draft + [i] for i, n in enumerate(self.lengths) if n <= room and i not in draft]
        return [draft] + longer if draft else longer

    def follow(self, choose):
        draft = []
        while (chosen := choose(self.actions(draft))) != draft:
            draft = chosen
        return draft

    def states(self, drafts):
        chosen = np.zeros((len(drafts), len(self.lengths)), np.float32)
        for row, draft in zip(chosen, drafts):
            row[draft] = 1
        counts = chosen @ self.covers
        columns = [counts > 0, (counts > 0).mean(1), (counts > 1).mean(1), chosen @ self.sizes]
        return torch.from_numpy(np.column_stack([*columns, np.ones(len(drafts))]).astype(np.float32))


def summarize(article):
    random.seed(0)
    torch.manual_seed(0)
    similarity = np.array(article["similarity"])
    drafts = Drafts(article["sentences"])
    samples = [drafts.follow(random.choice) for _ in range(EPISODES)]
    rewards = np.array([reward(similarity, sample) for sample in samples])
    payoffs = 10 * (rewards - rewards.min()) / (np.ptp(rewards) or 1)

    size, linear, relu = BIGRAMS + 5, torch.nn.Linear, torch.nn.ReLU
    value = torch.nn.Sequential(
        linear(size, size // 2), relu(), linear(size // 2, size // 2), relu(), linear(size // 2, 1)
    )
    adam = torch.optim.Adam(value.parameters(), lr=1e-3)
    for drawn in random.choices(range(EPISODES), weights=np.exp(payoffs / 5), k=EPISODES):
        sample = samples[drawn]
        values = value(drafts.states([sample[: n + 1] for n in range(len(sample))]))[:, 0]
        targets = torch.cat([values[1:].detach(), torch.tensor([float(payoffs[drawn])])])
        adam.zero_grad()
        torch.nn.functional.mse_loss(values, targets).backward()
        adam.step()

    with torch.no_grad():
        summary = drafts.follow(lambda options: options[value(drafts.states(options)).argmax()])
    return {"reward": reward(similarity, summary), "random": float(rewards.mean())}
