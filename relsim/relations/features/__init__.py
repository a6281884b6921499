"""What the classifier weighs about a pair."""
