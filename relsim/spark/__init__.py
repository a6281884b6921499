"""The Spark engine. It runs the same models and the same functions as the local one, on a cluster."""
