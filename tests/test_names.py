import re
from collections import Counter
from pathlib import Path

import game


def test_no_public_type_name_is_defined_twice():
    sources = (path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))
    assert names["Table"] == 1
    assert [name for name, count in names.items() if count > 1] == []
