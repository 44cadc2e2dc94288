"""The conformance suite for ports of the rules: its generator, its data and its runner.

The interface is the command ``marblepegs conformance``. This package is **not part of the library's
stable Python API**. Every expected answer comes from the specification, never from the engine.
"""
