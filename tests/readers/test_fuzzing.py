import random

import pytest

from tests.support.fuzzing import TARGETS, attempt, mutated, start_of


@pytest.mark.parametrize("group", TARGETS)
def test_a_damaged_file_is_read_or_clearly_refused(tmp_path, group):
    seeded, targets = random.Random(14), TARGETS[group]
    read = [attempt(target, mutated(start_of(target), seeded), tmp_path) for target in seeded.choices(targets, k=250)]
    # Were nearly all refused at the door, the parser would have seen nothing.
    assert sum(read) > 20
