"""Prints a plan of forces, as text or JSON."""

from game.cli.output import print_json, print_line, print_table
from game.match.force_planning import Force, ForcePlan

_BAR = 20


def print_forces(plan: ForcePlan) -> None:
    print_line(plan.question, bold=True)
    print_line(plan.answer)
    if tops := [ladder[-1] for ladder in plan.ladders]:
        dearest = max(force.cost for force in tops)
        rows: list[list[object]] = [
            [
                f"{force.launches} × {force.design.title}",
                force.escort,
                force.odds,
                force.cost,
                "#" * round(_BAR * force.cost / dearest) if plan.meets(force) else "falls short",
            ]
            for force in tops
        ]
        print_line()
        print_table(["Launches", "Escort", ">Capture", ">Cost", ""], rows)
    print_line()
    print_line(plan.basis)


def print_forces_json(plan: ForcePlan, boarder: str, target: str, seed: int | None) -> None:
    forces = [
        _entry(ladder[-1])
        | {"meets_goal": plan.meets(ladder[-1]), "fewer": [_entry(each) for each in ladder[:-1]]}
        for ladder in plan.ladders
    ]
    far = [design.id for design in plan.out_of_reach]
    named = {"boarder": boarder, "target": target, "seed": seed}
    print_json(named | {"goal": plan.goal, "forces": forces, "out_of_reach": far})


def _entry(force: Force) -> dict[str, object]:
    return force._asdict() | {"design": force.design.id}
