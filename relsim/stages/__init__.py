"""The Python steps, and the work behind each command."""
