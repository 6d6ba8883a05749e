"""Small changes to a phrase, for whichever package shows one."""


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def shortened(text: str, length: int) -> str:
    """For a place that only points to the whole text, such as a running head or a warning."""
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"
