"""Checks one folder of `site/words/`: see docs/languages.md."""

import argparse
import json
import sys
from collections.abc import Iterator

from liarsdice.ui.words import Say, Words
from tools.build.words.compiler import SOURCE, FaultError, Language
from tools.build.words.faults import all_faults
from tools.build.words.samples import samples
from tools.build.workspace import SITE


def words_of(language: Language) -> Words:
    """Without the build, which would stop at another language's fault."""
    files = {f"words/{language.name}/{name}.json": it for name, it in language.files.items()}
    return Words(lambda path: json.dumps(files[path]), language.name)


def formatted(language: Language, source: Language) -> Iterator[tuple[Say, str, str]]:
    """Each sample, in English and in the language. Raises `FaultError`."""
    english, words = words_of(source), words_of(language)
    for sentence in samples(source, english, words):
        seen = set()
        for stars in (False, True):
            english.stars = words.stars = stars
            try:
                pair = english(sentence), words(sentence)
            except (LookupError, AttributeError, TypeError, ValueError, RecursionError) as error:
                fault = f"{sentence.key} fails with {dict(sentence.values)}: {error!r}"
                raise FaultError(f"{language.name}: {fault}") from None
            if pair not in seen:
                seen.add(pair)
                yield sentence, *pair


def main() -> None:
    """Exits with the faults, if there are any."""
    parser = argparse.ArgumentParser(prog="python -m tools.language", description=__doc__)
    parser.add_argument("tag", help="the folder's name, such as de")
    parser.add_argument(
        "--show",
        metavar="START",
        help="print each sentence whose key starts so (table, ui.bid), beside the English",
    )
    arguments = parser.parse_args()
    folder = SITE / "words" / arguments.tag
    if not any(folder.glob("*.ftl")):
        parser.error(f"site/words/{arguments.tag}/ has no sentences")
    try:
        source, language = Language(folder.with_name(SOURCE)), Language(folder)
        if arguments.tag != SOURCE and (faults := list(all_faults(language, source, folder))):
            sys.exit("\n".join([*faults, f"Faults: {len(faults)}"]))
        rows = list(dict.fromkeys((it.key, *pair) for it, *pair in formatted(language, source)))
    except FaultError as error:
        sys.exit(str(error))
    if arguments.show is not None:
        print(*(" | ".join(row) for row in rows if row[0].startswith(arguments.show)), sep="\n")
    same = {key for key, _, _ in rows} - {key for key, english, own in rows if english != own}
    print(f"No faults. {len(same)} sentences read as in English:", *sorted(same)[:60])


if __name__ == "__main__":
    main()
