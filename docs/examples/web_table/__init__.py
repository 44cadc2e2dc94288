"""A small online table for Pegs & Marbles, to copy as the start of your own."""
