-- The patterns that the bootstrap has learned. A match says that its Y is the relation of its X.
-- key: pattern, tags, entities
-- kind: view, on demand
-- pattern: The word layer. A named entity stands as its tag, or as NAME where the corpus has no entity tags.
-- tags: The part-of-speech layer. Only those of X and Y must match.
-- entities: The named-entity layer, with a dash for no entity. Only those of X and Y must match.
-- seeds: How many seeds of the relation it matches.
-- round: The round that first found it.

select pattern, tags, entities, relation, weight as score, n as seeds, round
from bootstrap
where pattern is not null
