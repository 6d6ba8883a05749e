import pytest

NOTE = """---
tags: [tables]
---
# Oracles
Roll `dice: [[Oracles^weather]]` when in doubt.

## Weather

| dice: 1d6 | Result |
|:---------:|--------|
| 1-2       | Fog    |
| 3,4       | Rain   |
| 5–6       | Snow   |
^weather

Name | Mood
--- | ---
Ada | calm

^people

```
| not | a table |
|---|---|
| 1 | x |
```

> [!note]
> ## Sounds
> 1. A **bell**
> 2. A sigh
"""


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_several_tables_to_a_note(read, name):
    found = read(NOTE, name)
    assert found.tables == {
        "Weather": [
            {"from": 1, "to": 2, "text": "Fog"},
            {"from": 3, "to": 4, "text": "Rain"},
            {"from": 5, "to": 6, "text": "Snow"},
        ],
        "people": [{"from": 1, "to": 1, "text": "Ada", "mood": "calm"}],
        "Sounds": [{"from": 1, "to": 1, "text": "A bell"}, {"from": 2, "to": 2, "text": "A sigh"}],
    }
    assert not found.warnings


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("**Bold** and _thin_ ~~old~~ ==lit==", "Bold and thin old lit"),
        ("[[People/Ada]], [[Ben\\|the boy]], [[Cy|a girl]]", "Ada, the boy, a girl"),
        ("[a map](https://example.com) ![a cat](cat.png)", "a map a cat"),
        ("`dice: 1d4` owls%%a note%%", "1d4 owls"),
        ("one<br>two <b>x</b> <smok> 1<2 &amp; a\\|b", "one two x <smok> 1<2 & a|b"),
        ("2 * 3 * snake_case_name", "2 * 3 * snake_case_name"),
    ],
)
def test_markup_is_reduced_to_text(read, cell, text):
    found = read(f"| d1 | Result |\n|--|--|\n| **1** | {cell} |", "a.md")
    assert (found.spans, found.warnings) == ([(1, 1, text)], [])


def test_sentences_beside_a_list_are_named_and_not_taken(read):
    found = read("# Cats\nPick one.\n\n- Tom\n- Mru\n\nThat is all.", "a.md")
    assert (list(found.tables), found.texts, len(found.warnings)) == (["Cats"], ["Tom", "Mru"], 2)


def test_an_empty_cell_shifts_nothing_and_a_spare_one_is_named(read):
    found = read("|d2|Who|Hat|Mood|\n|-|-|-|-|\n|1|Owl||sly|\n|2|Fox|red|shy|spare|", "a.md")
    assert found.rows[0] == {"from": 1, "to": 1, "text": "Owl", "mood": "sly"}
    assert found.warnings == ["Row 4: “spare” stands under no heading and becomes a detail."]
