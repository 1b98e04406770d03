"""The committed files in one format's folder of vectors."""

import json


def scenarios(folder):
    return {p.stem: json.loads(p.read_bytes()) for p in sorted(folder.glob("scenarios/*.json"))}


def committed_texts(folder):
    """By their paths within the folder, as its generator's `files` gives them."""
    paths = [folder / "derivations.json", *folder.glob("scenarios/*")]
    return {p.relative_to(folder).as_posix(): p.read_text(encoding="utf-8") for p in paths}
