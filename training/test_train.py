"""Runs train.py on a tiny random DeBERTa-v3, with `transformers` as the oracle."""

import json
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors

import train

WORDS = "[PAD] [CLS] [SEP] [UNK] ann bo came left hello".split()


class TrainTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        torch.manual_seed(0)
        config = transformers.DebertaV2Config(
            vocab_size=len(WORDS),
            hidden_size=16,
            num_hidden_layers=2,
            num_attention_heads=2,
            intermediate_size=24,
            pooler_hidden_size=16,
            max_position_embeddings=64,
            position_buckets=16,
            relative_attention=True,
            position_biased_input=False,
            share_att_key=True,
            norm_rel_ebd="layer_norm",
            pos_att_type=["p2c", "c2p"],
            initializer_range=0.3,
            id2label={0: "entailment", 1: "neutral", 2: "contradiction"},
        )
        self.network = transformers.DebertaV2ForSequenceClassification(config).eval()
        self.network.save_pretrained(self.folder / "model")
        tokenizer = Tokenizer(models.WordLevel({word: i for i, word in enumerate(WORDS)}, "[UNK]"))
        tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
        tokenizer.save(str(self.folder / "model/tokenizer.json"))
        rows = [("ann came", "supported", []), ("ann left", "contradicted", [1]), ("hello", "no-claim", [])]
        lines = [
            json.dumps({"group": str(i), "passage": "ann came", "claim": claim, "label": label, "wrong": wrong})
            for i in range(4)
            for claim, label, wrong in rows
        ]
        (self.folder / "examples.jsonl").write_text("\n".join(lines))
        self.settings = train.Settings(
            self.folder / "examples.jsonl",
            self.folder / "out",
            str(self.folder / "model"),
            "main",
            None,
            1,
            30,
            1,
            None,
            None,
            False,
        )

    def trained(self, **changes):
        settings = replace(self.settings, **changes)
        train.train(settings)
        return load_file(settings.output / "adapter.safetensors")

    def checker(self, adapter):
        checker = train.Checker(self.folder / "model", 1, torch.device("cpu"))
        checker.load(adapter)
        return checker

    def test_the_forward_pass_is_that_of_transformers_with_the_adapter_merged(self):
        adapter = {name: tensor.float() for name, tensor in self.trained().items()}
        with torch.no_grad():
            self.network.classifier.load_state_dict(
                {part: adapter[f"classifier.{part}"] for part in ("weight", "bias")}
            )
            for name, layer in self.network.deberta.named_modules():
                if f"{name}.lora_A.weight" in adapter:
                    layer.weight += 2 * adapter[f"{name}.lora_B.weight"] @ adapter[f"{name}.lora_A.weight"]
        # Long enough for distances that share a bucket.
        ids = [1, *torch.randint(3, len(WORDS), (58,)).tolist(), 2]

        logits, _ = self.checker(adapter)(ids)

        torch.testing.assert_close(logits, self.network(torch.tensor([ids])).logits[0], atol=1e-4, rtol=0)

    def test_bfloat16_gives_nearly_the_same_loss_and_gradients(self):
        example = train.Example([1, 4, 6, 2, 4, 7, 2], train.Label.CONTRADICTED, [False, True])
        results = []
        for bfloat16 in (False, True):
            torch.manual_seed(1)
            checker = train.Checker(self.folder / "model", 1, torch.device("cpu"), bfloat16)
            loss, gradients = train.gradients(checker, example)
            results.append((loss, torch.cat([each.flatten() for each in gradients])))
        (full, exact), (short, rough) = results

        self.assertAlmostEqual(short, full, delta=0.05)
        self.assertFalse(torch.equal(exact, rough))
        self.assertGreater(torch.cosine_similarity(exact, rough, dim=0), 0.99)

    @unittest.skipUnless(torch.cuda.is_available(), "needs a GPU")
    def test_a_gpu_gives_the_loss_and_gradients_of_the_processor(self):
        example = train.Example([1, 4, 6, 2, 4, 7, 2], train.Label.CONTRADICTED, [False, True])
        adapter = self.trained(epochs=2)

        def measured(device, bfloat16):
            checker = train.Checker(self.folder / "model", 1, torch.device(device), bfloat16)
            checker.load(adapter)
            loss, gradients = train.gradients(checker, example)
            self.assertEqual({each.device.type for each in gradients}, {device})
            return loss, torch.cat([each.flatten().cpu() for each in gradients])

        expected = measured("cpu", False)
        short, rough = measured("cuda", True)

        torch.testing.assert_close(measured("cuda", False), expected, atol=1e-4, rtol=1e-4)
        self.assertAlmostEqual(short, expected[0], delta=0.05)
        self.assertGreater(torch.cosine_similarity(expected[1], rough, dim=0), 0.99)

    def test_training_lowers_the_loss_and_moves_the_adapter(self):
        example = train.Example([1, 4, 6, 2, 4, 7, 2], train.Label.CONTRADICTED, [False, True])
        adapter = self.trained(epochs=200)

        before, after = (train.gradients(self.checker(each), example)[0] for each in ({}, adapter))

        self.assertLess(after, 0.7 * before)
        self.assertTrue(adapter["encoder.layer.1.output.dense.lora_B.weight"].any())

    def test_a_resumed_run_ends_where_a_whole_one_does(self):
        paused = self.trained(epochs=6, stop_after=2)
        resumed = self.trained(epochs=6)

        torch.testing.assert_close(resumed, self.trained(epochs=6, output=self.folder / "whole"), atol=0, rtol=0)
        self.assertFalse(torch.equal(paused["word_head.weight"], resumed["word_head.weight"]))
        with self.assertRaisesRegex(SystemExit, "other examples or arguments"):
            self.trained(epochs=6, seed=2)
