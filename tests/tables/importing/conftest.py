from typing import NamedTuple

import pytest

from koci_sen_gui.i18n import Translator
from koci_sen_gui.tables.importing import Reading, read_file


class Result(NamedTuple):
    reading: Reading

    @property
    def tables(self):
        return {table["name"]: table["rows"] for table in self.reading.as_json()}

    @property
    def rows(self):
        (rows,) = self.tables.values()
        return rows

    @property
    def spans(self):
        return [(row["from"], row["to"], row["text"]) for row in self.rows]

    @property
    def texts(self):
        return [row["text"] for row in self.rows]

    @property
    def weights(self):
        return [entry.weight for entry in self.reading.tables[0].entries]

    @property
    def warnings(self):
        return [Translator("en").say(warning) for warning in self.reading.warnings]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads text or bytes from a real file of the given name."""
    folder = tmp_path_factory.mktemp("Żółte tabele")

    def read(content, name="table.txt"):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Result(read_file(folder / name))

    return read
