#!/usr/bin/env python3
"""Rebuilds src/agent/search/words/translations.txt: an English word for each common word of other languages.

The foreign words are those in the vocabulary of paraphrase-multilingual-MiniLM-L12-v2. Each gets the plain word of
vocabulary.txt that the model puts nearest, if that is near enough.

    pip install numpy scipy safetensors huggingface_hub 'tokenizers<1'
    scripts/fit-translations.py

It takes about two minutes of one core.
"""

import json
import re
import unicodedata
from collections import defaultdict
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.special import softmax
from tokenizers import Tokenizer

Matrix = NDArray[np.float32]

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS, HEADS = 12, 12
ENGLISH_MODELS = ("google-bert/bert-base-uncased", "google-bert/bert-base-cased")
PLAIN_RANKS = 20_000
CROWD, LEAST_LEAD = 100, 0.15
WORDS = Path(__file__).parent.parent / "src/agent/search/words"
# For each script: what a word looks like among the model's tokens, how many to try, and the least similarity.
# A Latin word needs more, since it may also be a name or an abbreviation in English text.
SCRIPTS = [
    ("▁?([\u3041-\u30fa\u30fc\u4e00-\u9fff]{2,6})", 20_000, 0.7),
    ("▁([\uac00-\ud7a3]{2,6})", 3_000, 0.75),
    ("▁([\u0430-\u045f]{4,})", 10_000, 0.75),
    ("▁([A-Za-z\u00df-\u00ff][a-z\u00df-\u00ff]{4,})", 30_000, 0.85),
]


class Model:
    """BERT's forward pass. The model has no ONNX form here, and PyTorch would be a gigabyte for these few lines."""

    def __init__(self) -> None:
        self.weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
        self.tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        self.tokenizer.no_padding()

    def dense(self, name: str, rows: Matrix) -> Matrix:
        return rows @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def norm(self, name: str, rows: Matrix) -> Matrix:
        rows = (rows - rows.mean(axis=1, keepdims=True)) / rows.std(axis=1, keepdims=True)
        return rows * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]

    def run(self, ids: NDArray[np.int64]) -> Matrix:
        texts, length = ids.shape
        word, position, kind = (
            self.weights[f"embeddings.{it}_embeddings.weight"] for it in ("word", "position", "token_type")
        )
        rows = self.norm("embeddings", (word[ids] + position[:length] + kind[0]).reshape(texts * length, -1))
        for layer in (f"encoder.layer.{at}" for at in range(LAYERS)):
            query, key, value = (
                self.dense(f"{layer}.attention.self.{it}", rows).reshape(texts, length, HEADS, -1).swapaxes(1, 2)
                for it in ("query", "key", "value")
            )
            attention = softmax(query @ key.swapaxes(2, 3) * query.shape[3] ** -0.5, axis=3)
            mixed = (attention @ value).swapaxes(1, 2).reshape(rows.shape)
            rows = self.norm(f"{layer}.attention.output", rows + self.dense(f"{layer}.attention.output.dense", mixed))
            inner = self.dense(f"{layer}.intermediate.dense", rows)
            inner *= 0.5 + 0.5 * np.tanh(inner * (0.79788456 + 0.03567741 * inner * inner))  # GELU
            rows = self.norm(f"{layer}.output", rows + self.dense(f"{layer}.output.dense", inner))
        return rows.reshape(texts, length, -1).mean(axis=1)

    def embed(self, texts: list[str]) -> Matrix:
        """Texts of one length go together, so none is padded."""
        tokens = [encoding.ids for encoding in self.tokenizer.encode_batch(texts)]
        by_length: dict[int, list[int]] = defaultdict(list)
        for at, ids in enumerate(tokens):
            by_length[len(ids)].append(at)
        vectors = np.zeros((len(texts), 384), np.float32)
        for rows in by_length.values():
            for batch in (rows[start : start + 128] for start in range(0, len(rows), 128)):
                vectors[batch] = self.run(np.array([tokens[at] for at in batch]))
        return vectors


def spelling(word: str) -> str:
    """A word as search reads it: in lower case and, if it is Latin, without accents."""
    if word[0] > "\u024f":
        return word
    return unicodedata.normalize("NFKD", word.casefold()).encode("ascii", "ignore").decode()


def forms(word: str) -> list[str]:
    return [word, word.removesuffix("s")]


def english_words() -> tuple[set[str], list[str]]:
    """The words that need no translation, and the plain ones among them, which a translation may be."""
    uncased, cased = (Tokenizer.from_file(hf_hub_download(it, "tokenizer.json")).get_vocab() for it in ENGLISH_MODELS)
    written = " ".join((WORDS / name).read_text() for name in ("actions.txt", "things.txt"))
    thesaurus = set(re.findall("[a-z]{3,}", written))
    # A name is missing from the cased vocabulary in lower case, and the tokens are in order of frequency.
    plain = {word for word, rank in cased.items() if rank < PLAIN_RANKS and len(word) > 2} | thesaurus
    vocabulary = (WORDS / "vocabulary.txt").read_text().split()
    return {*uncased, *thesaurus, *vocabulary}, [word for word in vocabulary if word in plain]


def main() -> None:
    model = Model()
    known, english = english_words()
    targets = model.embed(english)
    centre = targets.mean(axis=0)

    def directions(vectors: Matrix) -> Matrix:
        return (vectors - centre) / np.linalg.norm(vectors - centre, axis=1, keepdims=True)

    vocabulary = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
    commonest_first = [token for token, _ in sorted(vocabulary, key=lambda entry: -entry[1])]
    translations: dict[str, str] = {}
    for pattern, most, least in SCRIPTS:
        found = (match[1] for token in commonest_first if (match := re.fullmatch(pattern, token)))
        words = [word for word in dict.fromkeys(found) if known.isdisjoint(forms(spelling(word)))][:most]
        similarity = directions(model.embed(words)) @ directions(targets).T
        # A vague English word is near to hundreds of others, so each pays for the nearness of its crowd.
        crowding = np.partition(similarity, -CROWD, axis=0)[-CROWD:].mean(axis=0)
        for word, near in zip(words, similarity):
            best = (near - crowding / 2).argmax()
            if near[best] >= max(least, crowding[best] + LEAST_LEAD):
                translations.setdefault(spelling(word), english[best])
    lines = (f"{word} {meaning}\n" for word, meaning in sorted(translations.items()))
    (WORDS / "translations.txt").write_text("".join(lines), encoding="utf-8")
    print(f"{len(translations)} words")


if __name__ == "__main__":
    main()
