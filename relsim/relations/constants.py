"""Every fixed name and number of the relation model. SQL reads them in the table relation_constants.

A change makes the relations stale. What a user may change is in params.py.
"""

from relsim.relation_types import COHYPONYM, HYPERNYM, MERONYM

PAIR = ["x_id", "y_id"]
NO_EVIDENCE = "no evidence"
BUILT_IN = (COHYPONYM, HYPERNYM, MERONYM)  # In the order of the network's outputs.
PATHS_FILE, NETWORK_FILE = "paths.tsv", "network.json"  # The built-in model, in its language's folder.
BUILTIN_PATHS, LEARNED_PATHS = "builtin_paths", "learned_paths"  # The two sets of weights in `coefficients`.
INNER_PATH = "X <term Y"  # It joins the two nouns of a compound.

# When a path states a relation: the probability that it must have
STATED = 0.3
SURELY_STATED = 0.4

# The head rule: the score of "a centrifugal pump is a pump". These are set by hand, and are no probabilities.
HEAD_CONFIRMED = 0.97  # A sentence says so, or the term is common and is used like its head.
HEAD_USUAL = 0.88
HEAD_OF_ANOTHER_KIND = 0.4  # "A sea horse is a fish."
HEAD_DENIED = 0.05
HEAD_REVERSED = 0.01
HEAD_COMMON_USES = 20

# When an unstated relation to y is suggested for a word
SUGGESTING_NEIGHBOURS = 10  # Of this many nearest neighbours,
FEWEST_SUGGESTING = 3  # this many have it,
SUGGESTING_STRENGTH = 1.5  # each said more than once.
FEWEST_NOUNS = 100  # Among fewer, the neighbours need not be alike.

# Seeds
SYMMETRIC_VOTE, OTHER_VOTE = 2, 5  # "Cats or other animals" also matches "X or Y", so a sibling's votes weigh less.
FREE_COOCCURRENCES = 20  # Of those that chance would give a pair, so that one match is enough in a small corpus.
PLENTY_CONFIRMED = 500  # If two matches confirm this many pairs of a relation, a lone match is taken for noise.
SEED_EXAMPLES = 1000  # Of each relation.
SEED_WEIGHT = 0.5  # Beside labels.
SEED_SHARE = 0.65  # Of the score of a pair that a seed matches.

# The built-in model
SMALL_CORPUS = (30_000, 150_000)  # Tokens. Up to the first the sentences alone decide, and from the second the network.
SMALL_CORPUS_UNRELATED_ODDS = 0.13
SMALL_CORPUS_MAX_STRENGTH = 5
SHARPENING = 1.4  # WordNet's own errors make the network doubt too much.
FEWEST_USES = 3  # For a word's vector to count as evidence.

# Frozen into the built-in model, as are the marks of language.toml and the parameter `dimensions`. After a change
# here, run `make english-model`. tests/relations/test_builtin.py notices one in the network's inputs.
MAX_ARCS = 3
LIST_REACH = 4  # An item is paired with this many of the items after it.
PATHS_PER_NEEDED_USE = 2_000_000  # A large corpus drops its rarest paths.
PAST_CERTAINTY = 1.001  # In place of 1, so that no path has an infinite strength.
LEAST_PATH_PROBABILITY = 0.2
NEIGHBOURS, CLOSE_NEIGHBOURS, NEIGHBOURS_ON_BOTH_SIDES = 30, 10, 6
CROWD_QUANTILE = 11  # The cosine quantile that shows how crowded a word's neighbourhood is.
STRENGTH_SCALE, TWO_STEP_SCALE, ASSOCIATION_SCALE = 3, 30, 1e3  # Inside a logarithm.
ASSOCIATION_SMOOTHING, RATE_SMOOTHING = 10.0, 30.0  # Added to a term's count.
STATEMENT_SMOOTHING = 0.1

# The features that labels and seeds teach
PATH_VOCABULARY = 500
HOMOGRAPH_SMOOTHING = 100.0
HOMOGRAPH_SCALE, NEAR_HOMOGRAPH_SCALE = 1e3, 30
X_WEIGHT, MINOR_SPACE_WEIGHT = 0.7, 0.5  # Beside y's features and the dependency space, which have unit length.
OWN_DAMPING, NEAR_DAMPING, PROFILE_DAMPING = 2, 1, 5  # Added to a row's squared length before it is scaled.
BUSY_PAIR_SMOOTHING, BUSY_PAIR_POWER = 2, -0.25  # A neighbouring pair counts less, the more paths it has.
PARTNER_SMOOTHING, PARTNER_SHIFT = 20.0, 50  # Of the PMI between two nouns that a path joins.
# The measures are standardised, so one weighs more by standing in more columns.
PRIOR_COLUMNS, SHARED_PARTNER_COLUMNS, PARTNER_VECTOR_COLUMNS = 3, 5, 2

# Learning what paths state
MAX_EXAMPLES = 20_000
SYMMETRIC_MIRROR_WEIGHT, OTHER_MIRROR_WEIGHT = 0.5, 0.2  # Of what a label implies about its pair's other order.
BACKGROUND_PAIRS, BACKGROUND_WEIGHT = 20_000, 0.3  # Unlabelled pairs, which stand in as unrelated.
BACKGROUND_POOL = 50  # They are drawn from about this many times as many.
BACKGROUND_PER_EXAMPLE = 10  # At full weight. Against a handful of labels, the whole background would leave nothing,
PATH_INVERSE_PENALTY, EXAMPLES_FOR_FULL_PENALTY = 0.5, 500  # and so would the full penalty.
EXAMPLES_PER_NEEDED_USE = 1000  # Of a path's feature.
UNSTATED_INTERCEPT = -5.0  # For a relation whose examples have no path.
LEAST_WEIGHT = 0.02

# Learning the correction
FEWEST_ANCHORS, ANCHORS_PER_EXAMPLE, MAX_ANCHORS = 50, 2, 2500  # Unlabelled pairs that hold it to the prior.
RIDGE_PENALTY = 2  # Over the parameter inverse_regularisation.
ENOUGH_LABELS = 1000  # With n labels, the penalty is 1 + this / n times as strong.
ENOUGH_OF_A_CLASS, CLASS_SHORTAGE_POWER = 7, 3  # The same, for a class of the user's own.
GAUSSIAN_KERNEL, JOINT_KERNEL, SAME_WORD_KERNEL = 3.0, 2.0, 4.0  # Beside the linear one.
GAUSSIAN_WIDTH, LEAST_SPREAD = 4, 0.02  # The squared width per measure, and what is added to a measure's spread.
CLASS_BALANCE_POWER = -0.8  # Rare classes weigh more, or least squares would give them up.
LEAST_NOISE = 0.02  # It keeps the factorisation sound in single precision.

# Calibration
FOLDS, CALIBRATION_PAIRS = 4, 5000
SCORE_FLOOR = 0.002
STIFFNESS, FEW_LABELS_STIFFNESS = 0.5, 1e7  # The second is over the labels cubed: a few cannot show how far off it is.
POWER_BOUNDS, SLOPE_BOUNDS, SHIFT_BOUNDS = (-1, 2), (0, 20), (-3, 3)
