"""The messages between the server and its worker: pickles, each after its length, on private pipes."""

import pickle
import struct
from dataclasses import dataclass
from typing import NamedTuple

from nomcore.site import Answer, Site

HEADER = struct.Struct("!I")


class Question(NamedTuple):
    """Also the key under which its answer is cached."""

    site: Site
    policy: str


@dataclass(frozen=True)
class Job:
    question: Question
    urgent: bool  # the writer is waiting


@dataclass(frozen=True)
class Downloading:
    name: str
    done: int
    total: int


@dataclass(frozen=True)
class Ready:
    pass


@dataclass(frozen=True)
class Failed:
    reason: str


@dataclass(frozen=True)
class Ranked:
    answer: Answer | None  # None where ranking this one phrase went wrong
    advice: str = ""  # what the user can do about that


def framed(message: object) -> bytes:
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body
