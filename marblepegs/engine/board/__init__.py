"""What all powers share: control, routes and landing."""
