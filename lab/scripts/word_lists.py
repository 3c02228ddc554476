"""Writes wordfreq's commonest words of each language as `frequencies/CODE.tsv`: a word and its Zipf frequency."""

import argparse
import math
from pathlib import Path

import wordfreq

WORDS = 60_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("derived", type=Path, help="the lab's folder of derived data")
    folder: Path = parser.parse_args().derived / "frequencies"
    folder.mkdir(parents=True, exist_ok=True)
    for code in wordfreq.available_languages():
        frequencies = list(wordfreq.get_frequency_dict(code).items())[:WORDS]
        lines = (f"{word}\t{math.log10(share) + 9:.2f}\n" for word, share in frequencies if word.isalpha())
        (folder / f"{code}.tsv").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
