"""Each language of the installed package speaks for itself."""

import marblepegs as mp
from marblepegs.words import Words, languages

assert {"bg", "de", "en"} <= set(languages())
assert len({Words(language).rules(mp.Rules()) for language in languages()}) == len(languages())
print(*languages())
