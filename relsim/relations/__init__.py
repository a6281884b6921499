"""From the paths between terms to typed relations with scores."""
