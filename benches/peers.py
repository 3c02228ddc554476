"""The benchmarks' jobs for peers that need Python. Reads a job as JSON and prints its figures, timed on one thread."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory


def fasttext(train: str, test: str) -> dict[str, float]:
    import fasttext

    start = time.perf_counter()
    model = fasttext.train_supervised(train, wordNgrams=2, epoch=5, lr=0.5, dim=10, thread=1, verbose=0)
    return {"seconds": time.perf_counter() - start, "accuracy": model.test(test)[1]}


def lda(documents: list[list[int]], topics: int, alpha: float, beta: float, sweeps: int) -> dict[str, float]:
    import numpy
    import tomotopy

    model = tomotopy.LDAModel(k=topics, alpha=alpha, eta=beta, seed=1)
    model.optim_interval = 0
    for words in documents:
        model.add_doc([str(word) for word in words])
    start = time.perf_counter()
    model.train(sweeps, workers=1)
    seconds = time.perf_counter() - start
    # The same measure as Sampler::log_likelihood.
    by_topic = numpy.array([model.get_topic_word_dist(topic) for topic in range(topics)])
    total = sum(numpy.log(doc.get_topic_dist() @ by_topic[:, list(doc.words)]).sum() for doc in model.docs)
    return {"seconds": seconds, "fit": float(total) / model.num_words}


def export(model: str, folder: str) -> dict[str, float]:
    """Writes a pretrained text classifier as transformers.js reads it: ONNX with weights of eight bits."""
    import torch
    from onnxruntime.quantization import quantize_dynamic
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    network = AutoModelForSequenceClassification.from_pretrained(model, attn_implementation="eager").eval()
    tokenizer = AutoTokenizer.from_pretrained(model)
    network.config.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    names = ["input_ids", "attention_mask"]
    example = tokenizer(["A short text", "A text that is longer"], padding=True, return_tensors="pt")
    quantized = Path(folder, "onnx", "model_quantized.onnx")
    quantized.parent.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        exact = Path(scratch, "model.onnx")
        torch.onnx.export(
            network,
            tuple(example[name] for name in names),
            exact,
            input_names=names,
            output_names=["logits"],
            dynamic_axes={name: {0: "batch", 1: "tokens"} for name in names},
            dynamo=False,
        )
        # With the full range, sums overflow on processors that lack VNNI.
        quantize_dynamic(exact, quantized, per_channel=True, reduce_range=True)
    return {"bytes": quantized.stat().st_size}


PEERS: dict[str, Callable[..., dict[str, float]]] = {"export": export, "fasttext": fasttext, "lda": lda}
print(json.dumps(PEERS[sys.argv[1]](**json.load(sys.stdin))))
