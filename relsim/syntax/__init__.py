"""Parse trees as arrays, in one shape for every scheme."""
