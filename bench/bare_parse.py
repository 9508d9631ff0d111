"""The yardstick: spaCy parsing every paragraph of a file, as lean as nomls has it (no entities, no torch)."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.modules["torch"] = None  # type: ignore[assignment]
    import spacy

    nlp = spacy.load(sys.argv[1], exclude=["ner", "senter"])
    print(sum(map(len, nlp.pipe(Path(sys.argv[2]).read_text("utf-8").split("\n\n"), batch_size=32))))
