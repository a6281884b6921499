"""The public views, for the tests that compare one database with another."""

PUBLIC_VIEWS = {
    "sentences": "sentence_id source text",
    "occurrences": "sentence_id source line page",
    "tokens": "sentence_id position word lemma pos tag head dep",
    "thesaurus": "term neighbour overlap rank",
    "similarities": "term neighbour score rank",
    "pair_patterns": "x y pattern n",
    "pair_lmi": "x y pattern n pmi npmi lmi",
    "pair_features": "x y pattern lmi rank",
    "pattern_stats": "pattern n pairs",
    "pair_stats": "x y n patterns",
    "pair_similarity": "x y other_x other_y overlap rank",
    "relations": "x y relation score origin inferred",
    "predictions": "x y relation score label",
    "taxonomy": "narrower broader score",
    "partonomy": "part whole score",
    "word_similarity": "term neighbour overlap cosine jaccard weeds_prec clarke_de inv_cl",
    "pair_measures": "x y other_x other_y overlap cosine jaccard",
    "funnel": "step what n",
    "thesaurus_funnel": "step what n",
    "commonest_patterns": "pattern n pairs",
    "commonest_pairs": "x y n patterns",
    "histograms": "histogram low high n",
}
# Between all pairs of a real corpus, these are too large to read whole.
QUADRATIC = ("word_similarity", "pair_measures", "pair_similarity")


def views(project, leave_out=()):
    with project._open() as warehouse:
        names = [name for name in [*PUBLIC_VIEWS, "multiword_terms"] if name not in leave_out]
        return {name: warehouse.rows(f"select * from {name} order by all") for name in names}
