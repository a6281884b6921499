"""Herger 2014: subtree patterns of pairs, their feature blocks, classifier and clusters."""
