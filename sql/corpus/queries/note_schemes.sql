-- Store each source's label scheme. Universal Dependencies is what remains when nothing gives another away.
update sources
set scheme = schemes.scheme
from query_table($schemes) as schemes
where sources.source_id = schemes.source_id and coalesce(sources.scheme, 'ud') = 'ud'
