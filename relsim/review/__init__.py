"""Review sheets, and the decisions that come back in them."""
