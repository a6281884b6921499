"""The names that a command needs before it imports the thesis's code."""

EXPERIMENTS = (
    *("funnel", "pruning", "splits", "values", "corpora", "sets"),
    *("ablation", "multiclass", "confusion", "errors", "patterns"),
)
