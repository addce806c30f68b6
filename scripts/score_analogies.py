"""Record GPT-2's scores for the questions of the problem `tempered-multiple-choice`.

    pip install torch transformers==5.27.1
    python scripts/score_analogies.py

Builds four-choice analogies from analogy_words.txt, and writes them with each choice's per-token
log-probabilities to the problem's data file. The site and the tests need only that file.
"""

import importlib
import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from typing import Any

MODEL = "openai-community/gpt2"
WORDS = Path(__file__).with_name("analogy_words.txt")
OUTPUT = Path(__file__).parents[1] / "problems/long-horizon/data/analogies.json"
BATCH = 8
CHOICES = 4


@dataclass(frozen=True)
class Question:
    stem: str
    choices: tuple[str, ...]
    answer: int

    @property
    def prompt(self) -> str:
        return (
            f'Question: Which pair of words is most analogous to "{self.stem}"?\n'
            f"Choices: {', '.join(self.choices)}\n"
            "Answer:"
        )


def read_relations(text: str) -> list[list[list[str]]]:
    blocks = (
        [line.split() for line in block.splitlines() if not line.startswith("#")]
        for block in text.split("\n\n")
    )
    return [block for block in blocks if block]


def write_questions(relations: Sequence[Sequence[Sequence[str]]]) -> Iterator[Question]:
    """One question for each line, in which three of the four choices share their first word.

    The right choice is the odd one out in a quarter of the questions, and in each place in a
    quarter, so neither sharing a word nor a place in the list says anything about the answer.
    """
    shuffle = random.Random(0).shuffle
    lines = [(relation, i) for relation in relations for i in range(len(relation))]
    for number, (relation, i) in enumerate(lines):
        word, partner, *near = relation[i]
        stem = relation[(i + 5) % len(relation)]
        other, _, *other_near = relation[(i + 2) % len(relation)]
        if number % CHOICES == 0:
            choices = [f"{other} {second}" for second in other_near]
        else:
            choices = [f"{word} {near[0]}", f"{word} {near[1]}", f"{other} {other_near[0]}"]
        shuffle(choices)
        answer = number // CHOICES % CHOICES
        choices.insert(answer, f"{word} {partner}")
        yield Question(" ".join(stem[:2]), tuple(choices), answer)


class Scorer:
    def __init__(self) -> None:
        # Imported by name, so that the rest of this file runs and type-checks without them.
        self.torch: Any = importlib.import_module("torch")
        transformers = importlib.import_module("transformers")
        self.torch.set_num_threads(1)
        self.torch.set_grad_enabled(False)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
        self.model = transformers.AutoModelForCausalLM.from_pretrained(MODEL).eval()

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text))

    def score(self, questions: Sequence[Question]) -> dict[Question, list[list[float]]]:
        """Prompts of one length are batched together, so that they need no padding."""
        by_length = defaultdict(list)
        for question in questions:
            by_length[len(self.encode(question.prompt))].append(question)
        scores = {}
        for group in by_length.values():
            for start in range(0, len(group), BATCH):
                batch = group[start : start + BATCH]
                rows = self._score_batch(batch)
                for i, question in enumerate(batch):
                    scores[question] = rows[CHOICES * i : CHOICES * (i + 1)]
        return scores

    def _endings(self, question: Question) -> list[list[int]]:
        endings = [self.encode(f" {choice}") for choice in question.choices]
        if any(a == b[: len(a)] for a, b in permutations(endings, 2)):
            raise ValueError(f"One choice starts with another, so they overlap: {question.choices}")
        return endings

    def _score_batch(self, batch: Sequence[Question]) -> list[list[float]]:
        """Each prompt is read once, and its cached keys and values serve all four choices."""
        torch = self.torch
        endings = [ending for question in batch for ending in self._endings(question)]
        width = max(map(len, endings))
        # Padding comes last, where a causal model cannot see it.
        tokens = torch.tensor([ending + [0] * (width - len(ending)) for ending in endings])
        read = self.model(torch.tensor([self.encode(q.prompt) for q in batch]), logits_to_keep=1)
        read.cache.batch_repeat_interleave(CHOICES)
        later = self.model(tokens[:, :-1], cache=read.cache).logits
        logits = torch.cat([read.logits.repeat_interleave(CHOICES, dim=0), later], dim=1)
        rows = logits.log_softmax(-1).gather(-1, tokens[..., None])[..., 0].tolist()
        return [
            [round(value, 4) for value in row[: len(ending)]]
            for row, ending in zip(rows, endings, strict=True)
        ]


def main() -> None:
    questions = list(write_questions(read_relations(WORDS.read_text(encoding="utf-8"))))
    scores = Scorer().score(questions)
    records = (
        {"stem": q.stem, "choices": q.choices, "answer": q.answer, "token_logp": scores[q]}
        for q in questions
    )
    OUTPUT.write_text("[\n" + ",\n".join(map(json.dumps, records)) + "\n]\n", encoding="utf-8")
    print(f"Wrote {len(questions)} questions to {OUTPUT}")


if __name__ == "__main__":
    main()
