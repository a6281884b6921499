"""The two papers as published. Nothing in the pipeline depends on them."""
