"""From the paths between terms to typed relations with scores.

classifier.py gives a pair its score. It starts from that of builtin.py, and corrector.py moves it by what learn.py has
fitted to the labels or seeds.
"""
