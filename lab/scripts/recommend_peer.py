"""P@10 of the multilingual MiniLM on the sets of `cargo lab measure across.recommend`."""

import argparse
import json
import lzma
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SETS = Path(__file__).parent.parent / "data" / "subjects.tsv"


def sample(path: Path, count: int) -> list[str]:
    stored = path.read_bytes()
    lines = (lzma.decompress(stored) if path.suffix == ".xz" else stored).splitlines()
    texts = [json.loads(line)["text"] for line in lines]
    texts = [text for text in texts if 80 <= len(text.encode()) <= 600]
    return texts[:: max(len(texts) // count, 1)][:count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public corpora")
    data = parser.parse_args().data
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)

    def encode(texts: list[str]) -> torch.Tensor:
        batch = tokenizer(texts, padding=True, truncation=True, max_length=128, return_tensors="pt")
        with torch.inference_mode():
            states = model(**batch).last_hidden_state * batch["attention_mask"].unsqueeze(-1)
        return torch.nn.functional.normalize(states.sum(1))

    rows = [line.split("\t") for line in SETS.read_text().splitlines() if not line.startswith("#")]
    sets = [(role, subject, file, encode(sample(data / file, int(count)))) for role, subject, count, file in rows]
    items = torch.cat([vectors for role, _, _, vectors in sets if role == "item"])
    subjects = [subject for role, subject, _, vectors in sets if role == "item" for _ in vectors]
    scores = []
    for role, subject, file, vectors in sets:
        if role == "query":
            nearest = (vectors @ items.T).topk(10).indices.flatten().tolist()
            scores.append(100 * sum(subjects[item] == subject for item in nearest) / len(nearest))
            print(f"{file}\t{scores[-1]:.1f}")
    print(f"mean\t{sum(scores) / len(scores):.1f}")


if __name__ == "__main__":
    main()
