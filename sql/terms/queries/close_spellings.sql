-- The three terms that $word is likeliest to be a slip for.
select term
from terms
where jaro_winkler_similarity(term, lower($word), 0.88) > 0
group by term
order by jaro_winkler_similarity(term, lower($word)) + ln(max(n)) / 100 desc, term
limit 3
