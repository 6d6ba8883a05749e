"""Reading tables out of lists, spreadsheets, Markdown and pack files. Uses the rest of `tables`.

`sources` tells the kinds of file apart. Spreadsheets, CSV and Markdown become a grid of cells for
`grids`, once `layouts` has set it upright; anything else is a list for `lists`.
`taking` puts what was read into a pack.
"""

from koci_sen_gui.tables.importing.reading import Found, Reading
from koci_sen_gui.tables.importing.sources import read_file, read_text

__all__ = ["Found", "Reading", "read_file", "read_text"]
