from tests.support.parses import conllu


def test_chinese_from_raw_text(project, write):
    text = "我们每天都吃苹果、香蕉等水果。\n这家商店出售苹果、葡萄等水果。\n农民种植白菜、萝卜等蔬菜。"
    project.run(write("a.txt", text), model="zh_core_web_sm")
    assert "".join(sorted(project.sql("select text from sentences")["text"])) == "".join(sorted(text.split()))
    assert ("苹果", "香蕉", "cohyponym") in project.sql("select x, y, relation from relations").rows()


def test_chinese_conllu_needs_no_language_option(project, write):
    project.run(write("a.conllu", conllu("鱼/NOUN/0/root 、/PUNCT/3/punct 虾/NOUN/1/conj")))
    assert project.sql("select pattern from pair_patterns where x = '鱼'").rows() == [("X 、 Y",)]
