"""Estimators, splitters and metrics in the manner of scikit-learn. Nothing here knows of the database."""
