"""The frozen values that the library speaks in. They know their own shape, and no rule of play."""
