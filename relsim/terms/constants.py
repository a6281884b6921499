"""The fixed numbers by which terms are found. SQL reads them in the table term_constants."""

MAX_TERM_WORDS = 4
MAX_LISTED_TOKENS = 16

# Lemmas
FALSE_PLURAL_RATIO = 50  # A "plural" that is this much commoner than its singular is a word of its own,
FALSE_PLURAL_CORPUS = 1_000_000  # in a corpus of more tokens than this.
CASED_ONE_IN = 10  # A word keeps its inner capitals if one use in this many has them.
VERBAL_ONE_IN = 5  # A word may open an order if one use in this many is a verb's base form.

# Multiword terms
TOKENS_PER_EXTRA_USE = 15_000_000  # Chance repeats a phrase more often in a larger corpus.
COMPOUND_ASSOCIATION_SHARE = 0.5  # Of min_term_association, for a phrase that starts with a noun.
SHORT_ADJECTIVE_LETTERS = 7  # A short adjective most often just describes, as in "deep tone",
SHORT_ADJECTIVE_USES = 2  # so its phrase must recur this many times as often,
TIGHT_ASSOCIATION = 0.8  # unless the two go together this much.

# Which term a user's word means
NOUN_PREFERENCE = 20
LEMMA_PREFERENCE = 20
UNSEEN_PLURAL_ONE_IN = 5  # A plural that the corpus lacks counts as one in this many of its noun's uses.
