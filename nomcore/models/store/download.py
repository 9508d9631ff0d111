"""What the two download routes share."""

from collections.abc import Callable

# Called with the model's name, the bytes that have arrived, and the bytes in all (0 while unknown).
Progress = Callable[[str, int, int], None]

RETRY = "Check your connection, then run `nomls models download`."
BY_HAND = "Without a network, name a folder that holds the model in your `models` settings."
CORRUPT = (
    "what arrived is damaged (its checksum is wrong), and was discarded. Run `nomls models download` to try again."
)


class DownloadError(Exception):
    """The far end failed. The message goes on from "Could not download NAME: "."""
