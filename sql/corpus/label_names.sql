-- The one name that relsim uses for a dependency label that the schemes name differently.
-- key: dep
-- kind: view

select dep, name
from (
    values
        ('obj', 'dobj'),
        ('iobj', 'dative'),
        ('nsubj:pass', 'nsubjpass'),
        ('csubj:pass', 'csubjpass'),
        ('aux:pass', 'auxpass'),
        ('acl:relcl', 'relcl'),
        ('rcmod', 'relcl'),
        ('nmod:poss', 'poss'),
        ('nn', 'compound'),
        ('compound:nn', 'compound'),
        ('compound:prt', 'prt'),
        ('cc:preconj', 'preconj'),
        ('SBJ', 'nsubj'),
        ('OBJ', 'dobj'),
        ('IOBJ', 'dative'),
        ('PMOD', 'pobj'),
        ('PRD', 'attr'),
        ('NMOD', 'nmod'),
        ('COORD', 'conj'),
        ('CC', 'cc')
) as synonyms (dep, name)
