import pytest

from tests.support.reading import outline, read, read_document

TEXT = "A loom is a frame."


@pytest.mark.parametrize(
    "source",
    [
        f"---\n# ours\ntitle: Looms\n\ntags: [a]\n---\n{TEXT}",
        f"+++\ntitle = 'Looms'\n+++\n{TEXT}",
        f"---\n{TEXT}\n\n---\n",
        f"!!! warning\n\n    {TEXT}",
        f'=== "Wool"\n\n    {TEXT}\n\n    ```\n    weave()\n    ```',
        f":::note Title\n:class: wide\n{TEXT}\n:::",
        f"````{{warning}}\n{TEXT}\n```{{code-block}} c\nweave it now.\n```\n````",
        "```{note} A loom is\na frame.\n```",
        ":::{tip} A loom is a frame.\n:::",
        f"```{{prf:definition}}\n:label: loom\n\n{TEXT}\n```\n```{{r}}\nWeave it all now.\n```",
        f"```{{eval-rst}}\n.. note::\n\n   {TEXT}\n```",
        f"% A loom is a bird.\n\n{{::comment}}\nA loom is a fish.\n{{:/comment}}\n\n\\newpage\n\n{TEXT}",
        f"import {{\n  A,\n}} from 'a';\n\n<Card on={{() => go()}}>\n{TEXT}\n</Card>",
        '{% include note.html content="A loom is a frame." %}',
        "A loom {cite}`ann` is a {del}`bird` frame [@ann, p. 3]. :tada: ^block1",
        f"-\xa0\x1b[1m{TEXT}\x1b[0m\0",
        f"```js\nimport {{ a }} from 'a'\n// %% {{--\n```\n{TEXT}\n\n~~~\n%% --}}\n~~~",
        f"> ```\n> weave()\n> ```\n> {TEXT}",
        f"- ```\n  weave()\n  ```\n\n{TEXT}",
        f"> [!TIP]\n> {TEXT}",
        f"{{{{% hint %}}}}{TEXT}{{{{% /hint %}}}}\n{{{{< highlight c >}}}}\nWeave it all.\n{{{{< /highlight >}}}}",
        f"{{% comment %}}\nA loom is a bird.\n{{% endcomment %}}\n{TEXT} {{% include a.html %}}",
        'A {{< glossary_tooltip text="loom" id="l" >}} is a frame.',
        f"import Tabs from '@theme/Tabs';\n\n<Tabs>\n<TabItem value='a'>\n{TEXT}\n</TabItem>\n</Tabs>",
        '<div markdown="1">\nA *loom* is a frame.\n</div>',
        "A **loom**{: .term #l} is a [frame]{.wide}.",
        "A [[Looms|loom]] is a {term}`frame <frames>`.",
        "A loom is a ~~bird~~ {--fish--}{++frame++}.<script>var a</script>",
        "A loom[^n] is a frame^2^. <!-- or is it -->![a loom](a b.png)",
        "A loom is a frame ([\\[figure\\]](#f1)).",
        f"    for thread in warp:\n        lift(thread)\n\n$$\na = b\n$$\n\n{TEXT}",
    ],
)
def test_markup_is_no_text(write, source):
    assert read(write("a.mdx", source)) == [TEXT]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Write `{{ name }}` or `[[a]]` there.", "Write {{ name }} or [[a]] there."),
        ("It costs $5 or $6, about ~5 to ~6 pounds.", "It costs $5 or $6, about ~5 to ~6 pounds."),
        ("The $\\alpha$ helix holds H~2~O.", "The α helix holds H2O."),
        ("The <title> tag is first. It stays.", "The <title> tag is first. It stays."),
        ("The set {a, b} is small.", "The set {a, b} is small."),
    ],
)
def test_text_that_looks_like_markup_stays(write, source, text):
    assert read(write("a.md", source)) == [text]


def test_a_deep_list_hides_nothing_and_a_deeper_one_is_named(write):
    def nested(depth):
        return write("a.md", "".join(f"{'  ' * level}- level\n" for level in range(depth)) + f"\n{TEXT}")

    assert outline(nested(40))[-2:] == [("item", 40, "level"), ("paragraph", 0, TEXT)]
    assert "nested" in read_document(nested(60)).omissions[0][0]


def test_each_block_has_its_line_and_notes_and_figures_their_kinds(write):
    source = '+++\na = 1\n+++\n\nOne.[^a]\n\n[^a]: Two.\n\n```\nx\n```\n\n![alt](a.png "Three.")\n\n- Four\n  five.\n'
    assert [(block.line, block.kind, block.text) for block in read_document(write("a.md", source)).blocks] == [
        (5, "paragraph", "One."),
        (7, "note", "Two."),
        (13, "caption", "Three."),
        (15, "item", "Four five."),
    ]


def test_prose_between_two_rules_is_no_front_matter(write):
    assert read(write("a.md", f"---\nTip: oil it.\n\n{TEXT}\n\n---\n")) == ["Tip: oil it.", TEXT]


@pytest.mark.parametrize(
    "table",
    [
        "Tool   Use\n-----  ---------\nloom   *weaves* cloth\n",
        "--------------\nTool   Use\n------ -------\nloom   weaves\n       cloth\n\n--------------\n",
        "+------+--------+\n| Tool | Use    |\n+======+========+\n| loom | weaves |\n"
        "|      | cloth  |\n+------+--------+\n",
        "| Tool | Use |\n|------\n| loom | weaves cloth |\n",
        "```{list-table}\n:header-rows: 1\n\n* - Tool\n  - Use\n* - loom\n  - weaves\n    cloth\n```\n",
        '```{csv-table}\nTool, Use\nloom, "weaves cloth"\n```\n',
    ],
)
def test_each_kind_of_table_has_cells_and_keeps_the_lines_after_it(write, table):
    *_, cell, after = read_document(write("a.md", f"{table}\n{TEXT}")).blocks
    assert (cell.text, cell.links) == ("weaves cloth", {"column_header": ["Use"], "row_header": ["loom"]})
    assert (after.line, after.text) == (table.count("\n") + 2, TEXT)


def test_a_glossary_directive(write):
    assert outline(write("a.md", "```{glossary}\nwarp\n  The long\n  threads.\n\nweft\n  The rest.\n```")) == [
        *[("term", 1, "warp"), ("definition", 1, "The long threads.")],
        *[("term", 1, "weft"), ("definition", 1, "The rest.")],
    ]
