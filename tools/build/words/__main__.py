"""Compiles every language in one folder into another, or lists what is wrong with them."""

import json
import sys
from pathlib import Path

from tools.build.words.compiler import SOURCE, FaultError, Language
from tools.build.words.faults import all_faults
from tools.build.words.signatures import stub


def main(words: Path, out: Path) -> None:
    """Raises `FaultError`."""
    source = Language(words / SOURCE)
    folders = {path.parent for path in words.glob("*/*.ftl")} - {words / SOURCE}
    others = list(map(Language, sorted(folders)))
    if faults := [fault for it in others for fault in all_faults(it, source, words / it.name)]:
        raise FaultError("\n".join(faults))
    (out / "_sentences.pyi").write_text(stub(source), "utf-8")
    # The board reads English in every language, though a player has only one.
    typed = {f"{key}.english": it for key, it in source.sentences.items() if ".typed-" in key}
    for language in (source, *others):
        for key, expression in typed.items():
            language.files[key.partition(".")[0]][key] = expression
        language.data["languages"] = {it.name: it.own_name for it in (source, *others)}
        (out / language.name).mkdir()
        for name, sentences in language.files.items():
            text = json.dumps(sentences, ensure_ascii=False, separators=(",", ":"))
            (out / language.name / f"{name}.json").write_text(text, "utf-8")


if __name__ == "__main__":
    try:
        main(*map(Path, sys.argv[1:]))
    except FaultError as error:
        sys.exit(str(error))
