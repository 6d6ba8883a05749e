"""Loose threads: what the player has pinned, to come back to."""

from koci_sen_gui.story.dream import Dream


def reword_thread(dream: Dream, thread: str, words: str) -> None:
    """It keeps its place. Without words, or with another thread's, it goes."""
    words = " ".join(words.split())
    for threads in (dream.threads, dream.settled_threads):
        reworded = (words if other == thread else other for other in threads)
        threads[:] = dict.fromkeys(filter(None, reworded))


def settle_thread(dream: Dream, thread: str, *, settled: bool = True) -> None:
    """A settled thread is kept, and can be loosened again."""
    loose, done = dream.threads, dream.settled_threads
    source, target = (loose, done) if settled else (done, loose)
    if thread in source:
        source.remove(thread)
        target[:] = dict.fromkeys([*target, thread])
