"""Run this file as a script to write the table again."""

import json
import unicodedata
from pathlib import Path
from string import ascii_letters

from confusable_homoglyphs.confusables import confusables_data

TABLE = Path(__file__).parents[3] / "fairdeal/issue/draw/look_alikes.json"


def table_from_the_library():
    def alike(letter):
        return {each["c"].strip("\u200e") for each in confusables_data.get(letter, [])}

    def is_foreign_letter(text):
        is_simple = len(text) == 1 and unicodedata.normalize("NFKD", text) == text
        return is_simple and text.isalpha() and "\x7f" < text <= "\uffff"

    table = {letter: set(filter(is_foreign_letter, alike(letter))) for letter in ascii_letters}
    # Unicode lists every upright stroke under "l". The capitals among them pass for "I".
    table["I"] = set(filter(str.isupper, table["l"]))
    table["l"] -= table["I"]
    return {letter: "".join(sorted(others)) for letter, others in table.items() if others}


def test_the_table_that_the_page_shares_is_the_librarys():
    assert json.loads(TABLE.read_bytes()) == table_from_the_library()


if __name__ == "__main__":
    TABLE.write_text(json.dumps(table_from_the_library(), indent=2) + "\n")
