"""One tool for each kind of question."""

from typing import Any

from game.model import questions
from game.model.events import Step
from game.model.questions import View
from game.ui.battle.tool import Tool
from game.ui.battle.tools.attempt import AttemptTool
from game.ui.battle.tools.bank import BankTool
from game.ui.battle.tools.defence import DefenceTool
from game.ui.battle.tools.deployment import DeploymentTool
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.group_move import GroupMoveTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.battle.tools.repairs import JuryRigTool, PartiesTool
from game.ui.battle.tools.roll import RollTool
from game.ui.battle.tools.salvos import SalvoTool
from game.ui.battle.tools.stations import StationsTool
from game.ui.battle.tools.strike import StrikeTool
from game.ui.battle.tools.wave import WaveTool
from game.ui.table.view import TableView

_TOOLS: dict[type, type[Tool[Any, Any]]] = {
    questions.AskDeployment: DeploymentTool,
    questions.AskRoll: RollTool,
    questions.AskOrders: OrdersTool,
    questions.AskGroupMove: GroupMoveTool,
    questions.AskSalvos: SalvoTool,
    questions.AskAttempt: AttemptTool,
    questions.AskVolley: FireTool,
    questions.AskBank: BankTool,
    questions.AskStations: StationsTool,
    questions.AskRepairs: PartiesTool,
    questions.AskJuryRigs: JuryRigTool,
    questions.AskAttack: WaveTool,
    questions.AskDefence: DefenceTool,
}


def tool_for(view: View, stage: TableView) -> Tool[Any, Any]:
    question = view.question
    if isinstance(question, questions.AskAttack) and question.step is Step.STRIKE:
        return StrikeTool(view.table, question, stage)
    return _TOOLS[type(question)](view.table, question, stage)
