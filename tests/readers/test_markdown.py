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
