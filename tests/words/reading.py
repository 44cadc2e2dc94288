"""What all text for players must be like."""

import re

from marblepegs.words import Words, languages

EVERY_LANGUAGE = [Words(language) for language in languages()]

_NOT_FOR_PLAYERS = re.compile(
    r"\b([st]\d+|e\d\.\d|(10|[2-9AJQK])[SHDC]|JK|None|([Ss]eat|[Tt]eam) \d)\b|[{}|_=]|-\d|  |\.\."
)


def check_plain(words, *texts):
    """No notation, no unfilled field, a capital first, and in Bulgarian no English."""
    for text in texts:
        assert text[0].isupper() or text[0].isdigit(), text
        assert not _NOT_FOR_PLAYERS.search(re.sub(r"(Pik|Herz|Karo|Kreuz)-", "", text)), text
        assert words.language != "bg" or not re.search("[A-Za-z]", text), text
