"""What the coach makes of some games. It runs both here and, as a program, in Pyodide."""

import json
from pathlib import Path
from unittest.mock import patch

from threes.coach.advice import hint
from threes.present.review import review
from threes.record.read import read_record
from threes.solver import background, library
from threes.solver.recent import Recent
from threes.web.views.chances import chances


def figures(text):
    """Of one record: with the estimate that stands in, and then with the solve done."""
    record, found = read_record(text), []
    rules, halfway = record.header.rules, record.cut(record.length // 2).state
    with patch.object(background, "prepare"), patch.object(library, "_shelf", Recent(2)):
        for wait in (False, True):
            found += sorted(hint(halfway, wait).moves.values())
            found += [account.luck for account in review(record, wait).players.values()]
        if rules.seats > 1 and "head-start" in rules.values:
            found += chances(rules, fair=True).head_start
    return found


if __name__ == "__main__":
    records = json.loads(Path("/stage/records.json").read_bytes())
    Path("/stage/figures.json").write_text(json.dumps([*map(figures, records)]))
