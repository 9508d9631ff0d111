"""`python -m nomcore.research evaluate FOLDER` prints the papers' tables; `train FOLDER` rebuilds the weights."""

import argparse
import sys
from pathlib import Path

from nomcore.models.store import ModelError
from nomcore.research import clauses, compounds, lexicon
from nomcore.research.folds import assign_folds
from nomcore.research.study import Study

# The lexicon's classifiers come first, because the other parts use them.
_PARTS = {"lexicon": lexicon, "compounds": compounds, "clauses": clauses}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m nomcore.research", description=__doc__)
    parser.add_argument("job", choices=["evaluate", "train"])
    parser.add_argument("folder", type=Path, help="holds the authors' two workbooks; see docs/evaluation.md")
    parser.add_argument("--only", choices=_PARTS, action="append", help="a part to run (default: all)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    try:
        sentences = [*compounds.sentences(arguments.folder), *clauses.sentences(arguments.folder)]
    except FileNotFoundError as error:
        parser.exit(2, _missing(error))
    study = Study(arguments.folder, assign_folds(sentences, arguments.seed), arguments.seed)
    for name in arguments.only or _PARTS:
        try:
            if arguments.job == "train":
                _PARTS[name].train(study)
            else:
                print(_PARTS[name].evaluate(study), flush=True)
        except FileNotFoundError as error:
            # The papers' tables need only the workbooks.
            if arguments.job == "train" or arguments.only or name != "lexicon":
                parser.exit(2, _missing(error))
            print("Skipping the lexicon's tables.", _missing(error), file=sys.stderr)
        except ModelError as error:
            parser.exit(2, f"{error}\n")


def _missing(error: FileNotFoundError) -> str:
    return f"{error.filename} is missing. docs/evaluation.md says where the data comes from.\n"


if __name__ == "__main__":
    main()
