import importlib
from pathlib import Path

from relsim.warehouse.steps import load_models
from tests.sql.harness import CHECKED


def test_every_model_is_held_to_rows_computed_by_hand():
    for file in Path(__file__).parent.glob("test_*.py"):
        importlib.import_module(f"tests.sql.{file.stem}")
    assert {model.name for model in load_models()} == CHECKED
