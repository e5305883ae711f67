"""The ways into the lab."""

from game.editing.lab_setup import LabSetup
from game.files.library import load_library
from game.files.scenarios import load_scenario
from game.model.answers import Flight
from game.model.scenario import Scenario
from game.model.table import Table
from game.model.units import Party
from game.resources import ASSETS
from game.ui.lab.scene import LabScene
from game.ui.lab.study import Study, StudyDraft


def opening_lab() -> LabScene:
    """This is the lab that the menu opens."""
    lab_setup = LabSetup(load_scenario(ASSETS / "lab" / "opening.yaml"))
    return LabScene(Study(lab_setup, load_library(), "alpha", "margaret"))


def lab_on(
    scenario: Scenario,
    table: Table,
    boarder: str,
    target: str,
    flights: dict[str, Flight] | None = None,
    party: Party | None = None,
) -> LabScene:
    """With no flight, a launch takes its best path. With no party, a ship sends its usual one."""
    study = Study(LabSetup.of(scenario, table), load_library(), boarder, target, party)
    if flights:
        study.restore(StudyDraft(study.lab_setup, flights))
    return LabScene(study)
