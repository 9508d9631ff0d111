"""Reading and checking the documents that a command names."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from nomcore import overlong
from nomcore.markup import TooLargeError, format_of
from nomls.cli.session import Session
from nomls.cli.terminal import tracked, warn
from nomls.files import MAX_FILE_SIZE, UnreadableError, decode, read_text, walk
from nomls.report.checked import Checked
from nomls.settings import SettingsError

STDIN = Path("-")


def checked(session: Session, paths: Sequence[Path], stdin_filename: Path | None) -> Iterator[Checked]:
    """A document that cannot be checked is reported, and the others go on."""
    files = list(walk(paths))
    if not files:
        warn("found no LaTeX, Markdown, Org, reStructuredText, Typst or text file")
    for file in files:
        path = stdin_filename if file == STDIN and stdin_filename else file
        try:
            source = read_stdin() if file == STDIN else read_text(file)
            settings = session.settings(path)
            format = format_of(path.name) or "text"
            track = partial(tracked, label=path.name)
            skipped: list[int] = []
            findings = session.engine(settings.policy).check(source, format, settings.options, track, skipped.append)
        except (UnreadableError, SettingsError) as error:
            session.fail(str(error))
        except TooLargeError as error:
            session.fail(f"{path}: {error}")
        else:
            document = Checked(path, source, format, settings, findings)
            for offset in skipped:
                warn(f"{path}:{document.position(offset)[0]}: {overlong.MESSAGE}")
            yield document


def read_stdin() -> str:
    return decode(sys.stdin.buffer.read(MAX_FILE_SIZE + 1), "standard input")
