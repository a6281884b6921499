-- English words that are too general to be part of a term, and nouns that are too vague to stand in a relation.
-- key: word, is_vague
-- kind: view

with lists as (
    select * from (values
        (false, 'other another such same different various several many much more most few fewer less least own'),
        (false, 'certain particular specific similar single whole entire full total only main major minor primary'),
        (false, 'first second third fourth fifth last next previous following former latter early earlier late later'),
        (false, 'new old recent current original modern typical usual common popular famous notable well known'),
        (false, 'good better best bad worse great greater greatest important significant numerous multiple additional'),
        (false, 'large larger largest small smaller smallest big bigger biggest little huge tiny medium higher lower'),
        (false, 'highest longer longest oldest earliest further possible available necessary remaining enough extra'),
        (false, 'related associated so called named very nice simple easy actual overall sized like desired favorite'),
        (false, 'cup cups teaspoon teaspoons tablespoon tablespoons tsp tbsp oz ounce ounces lb lbs pound pounds'),
        (false, 'pint pints quart quarts gram grams kg ml cm mm km inch inches ft pinch half two three four five right lowest'),
        (false, 'above below foregoing preceding aforesaid requisite sufficient proper respective corresponding'),
        (true, 'spoonful teaspoonful tablespoonful handful'),
        (true, 'kind type sort form variety example instance part piece bit lot number amount one other thing way'),
        (true, 'member case term name word something anything everything nothing etc half rest majority range'),
        (true, 'use result time today version variant variation subset subtype')
    ) as given (is_vague, words)
)

select distinct word, is_vague
from (select is_vague, unnest(string_split(words, ' ')) as word from lists) as listed
where not exists (select 1 from settings where name = 'language' and value <> 'en')
