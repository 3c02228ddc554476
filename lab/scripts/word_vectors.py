"""Encodes each line of a file alone with the multilingual MiniLM.

Appends the new words to `words.txt`, and their mean-pooled vectors to `vectors.f32`.
"""

import argparse
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BATCH = 256


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("derived", type=Path, help="the lab's folder of derived data")
    parser.add_argument("wanted", type=Path, help="the words, one to a line")
    arguments = parser.parse_args()
    names, vectors = arguments.derived / "words.txt", arguments.derived / "vectors.f32"
    words = sorted(set(lines(arguments.wanted)) - set(lines(names)))
    if not words:
        return
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL).eval()
    # Words of one length need no padding.
    by_length: dict[int, list[tuple[str, list[int]]]] = {}
    for word, pieces in zip(words, tokenizer(words)["input_ids"], strict=True):
        by_length.setdefault(len(pieces), []).append((word, pieces))
    with torch.inference_mode(), names.open("a", encoding="utf-8") as named, vectors.open("ab") as encoded:
        for group in by_length.values():
            for start in range(0, len(group), BATCH):
                batch = group[start : start + BATCH]
                states = model(torch.tensor([pieces for _, pieces in batch])).last_hidden_state
                encoded.write(states.mean(dim=1).numpy().astype("<f4").tobytes())
                named.writelines(f"{word}\n" for word, _ in batch)


if __name__ == "__main__":
    main()
