"""Records, JSON, schemas and files."""
