"""Times the peers that are native libraries, on one thread. Reads a job as JSON and prints its figures."""

import json
import sys
import time
from collections.abc import Callable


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


PEERS: dict[str, Callable[..., dict[str, float]]] = {"fasttext": fasttext, "lda": lda}
print(json.dumps(PEERS[sys.argv[1]](**json.load(sys.stdin))))
