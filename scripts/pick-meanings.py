"""Prints a short meaning for each accepted word that has one, of our own or from WordNet. Run by update-words.

Usage: pick-meanings.py WORDNET_FOLDER WORD_LIST OWN_MEANINGS
"""

import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = ["noun", "adj", "verb", "adv"]
PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# These are the pointers to WordNet's usage domains of disparagement, ethnic slurs and obscenity.
OFFENSIVE = [";u 06717170", ";u 06718862", ";u 07124340"]
# Each ending of a regular form, with the ending that its stem has.
S_FORMS = [("s", ""), ("ies", "y"), *((last + "es", last) for last in "hosxz")]
ENDINGS = {
    "noun": [*S_FORMS, ("men", "man")],
    "verb": [*S_FORMS, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "adv": [],
}
# A player who sees a bare word thinks first of a noun, and of that word itself and not of its stem.
# So those senses count as if the tagged texts had used them this many times more.
NOUN_BONUS, OWN_BONUS = 4, 10
# A meaning of this length fits two lines of a phone.
LONGEST = 90
SHORTEST_CUT = 18
# A long meaning is cut where one of these begins a further thought, and the earlier ones are tried first.
CUTS = [r"[,:(]| especially | usually | typically | often | as in | as by | such as ", r" that | which | used | having | with | and | or | for | in "]
# A cut must not leave the meaning hanging on one of these.
LOOSE_END = re.compile(r"\b(a|an|and|are|as|by|for|from|in|is|of|on|or|that|the|to|used|which|with)$")


@dataclass(frozen=True)
class Sense:
    lemma: str
    gloss: str
    is_name: bool
    is_offensive: bool
    # How often WordNet's tagged texts use the lemma in this sense, with any bonus for a noun.
    uses: int


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[tuple[str, str], str] = {}
        self.offsets: dict[tuple[str, str], list[str]] = {}
        self.irregular: dict[tuple[str, str], list[str]] = {}
        self.uses: dict[tuple[str, str, int], int] = {}
        for part in PARTS:
            for line in entries(folder / f"data.{part}"):
                self.synsets[part, line[:8]] = line
            for fields in map(str.split, entries(folder / f"index.{part}")):
                self.offsets[part, fields[0]] = fields[-int(fields[2]) :]
            for fields in map(str.split, entries(folder / f"{part}.exc")):
                self.irregular[part, fields[0]] = fields[1:]
        for key, number, count in map(str.split, entries(folder / "cntlist.rev")):
            lemma, kind = key.split("%")
            self.uses[PART_OF_SENSE_KEY[kind[0]], lemma, int(number)] = int(count)

    def senses(self, part: str, lemma: str) -> Iterator[Sense]:
        for number, offset in enumerate(self.offsets.get((part, lemma), []), start=1):
            head, gloss = self.synsets[part, offset].split(" | ", 1)
            # The game accepts no word as the name of one person or place, so those senses would mislead.
            if " @i " in head:
                continue
            yield Sense(
                lemma,
                gloss,
                is_name=not re.search(rf" {re.escape(lemma)}[ (]", head),
                is_offensive=any(pointer in head for pointer in OFFENSIVE),
                uses=self.uses.get((part, lemma, number), 0) + NOUN_BONUS * (part == "noun"),
            )

    def stems(self, part: str, word: str) -> list[str]:
        regular = [word.removesuffix(end) + stem for end, stem in ENDINGS[part] if word.endswith(end)]
        return self.irregular.get((part, word), []) + [stem for stem in regular if len(stem) > 2]

    def everyday_sense(self, word: str) -> Sense | None:
        """The most used sense that is neither a name nor offensive."""
        # A plural such as PILES is better known by its stem.
        own_bonus = 0 if re.search("[^s]s$", word) else OWN_BONUS
        senses = [sense for part in PARTS for lemma in [word, *self.stems(part, word)] for sense in self.senses(part, lemma)]

        def drawbacks(sense: Sense) -> tuple[bool, bool, int]:
            return sense.is_name, sense.is_offensive, -sense.uses - own_bonus * (sense.lemma == word)

        return min(senses, key=drawbacks, default=None)


def entries(path: Path) -> list[str]:
    """The lines of a WordNet file, less the licence at its top, whose lines are indented."""
    return [line for line in path.read_text().splitlines() if not line.startswith(" ")]


def shortened(gloss: str) -> str:
    """The first definition of a gloss, without its examples and asides."""
    text = re.sub(r"\s*\([^()]*\)", "", gloss.split('"')[0])
    parts = [part.strip(" :,.") for part in re.split(r";|--", text) if part.strip(" :")] or [gloss]
    # A note on usage, such as "used of men", may come before the definition.
    text = next((part for part in parts if not part.startswith(("used of", "used with", "used informally"))), parts[0]).replace("`", "'")
    for cut in CUTS:
        starts = [text[: found.start()].rstrip(" ,") for found in re.finditer(cut, text)]
        fitting = [start for start in starts if SHORTEST_CUT <= len(start) <= LONGEST and not LOOSE_END.search(start)]
        if len(text) > LONGEST and fitting:
            text = fitting[-1]
    return textwrap.shorten(text, LONGEST, placeholder="…")


def main(folder: Path, word_list: Path, own_meanings: Path) -> None:
    own = dict(line.split("\t") for line in own_meanings.read_text().splitlines() if not line.startswith("#"))
    wordnet = WordNet(folder)
    print("word\tstem\tmeaning")
    for word in sorted(word_list.read_text().split()):
        if word in own:
            print(word, "", own[word], sep="\t")
        elif sense := wordnet.everyday_sense(word):
            print(word, "" if sense.lemma == word else sense.lemma, shortened(sense.gloss), sep="\t")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
