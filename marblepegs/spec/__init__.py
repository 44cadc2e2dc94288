"""The formal specification of Pegs & Marbles: the rules as short pure functions.

This package is for reading and for checking the engine. It is **not part of the library's stable
Python API**: the rules and their numbers are stable, the names of these functions are not. It is
also slow, and checks none of its arguments.

A whole game takes four calls::

    rules = options.classic(players=4)._replace(teams=2)
    state = game.new_game(rules, seed=7)
    while not state.winners:
        state = game.successor(state, choose(game.legal_moves(state)))

The modules, in reading order: ``options``, ``presets``, ``board``, ``teams``, ``safety``,
``movement``, ``landing``, ``powers``, ``plays``, ``cards``, ``turns``, ``game``, ``events`` and
``secrets``. Each function's docstring begins with the numbers of the rules that it states, or with
"Options".

The subset of Python
--------------------

The proofs translate this very source for the z3 solver, so it keeps to a small language.

* Values are integers, booleans, fixed words such as ``"track"``, tuples and named tuples.
  Nothing is changed in place, and nothing is cached.
* A module holds imports, constants, named tuples without methods, and typed functions without
  decorators.
* Statements are assignment to a name, ``if``, ``for`` and ``return``.
* Expressions are ``+ - * // %``, comparisons, ``in``, ``and``, ``or``, ``not``, ``x if c else y``,
  tuples, fields, indexes, slices, generator expressions and calls.
* A call is to a function or named tuple of this package; to ``all``, ``any``, ``enumerate``,
  ``len``, ``min``, ``range``, ``set``, ``sorted`` or ``tuple``; or to the methods ``_replace`` and
  ``index``. The shuffle also uses ``sha256``, ``digest``, ``to_bytes`` and ``int.from_bytes``.
* Imports are from this package, ``typing`` and ``hashlib``.
"""
