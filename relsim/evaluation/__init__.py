"""Gold files, and scores against them."""
