"""What carries over from a battle, prize crews, running, hunters and ports."""

import pytest
from msgspec.structs import replace

from game.campaign import officers, port, prizes, voyage
from game.campaign.contacts import contacts_for, enemy_strength, finale_strength, threat
from game.campaign.cruise import OURS, THEIRS, CruiseEnd, Waiting
from game.campaign.encounters import scenario_for
from game.campaign.refit import refit
from game.campaign.squadron import room_for_marines, squadron_table, wages
from game.editing.edits import with_officer_toggled
from game.files.scenarios import first_fault
from game.match.match import Match
from game.missions.names import ROCKS
from game.model.answers import Concede, Orders
from game.model.designs import Bay
from game.model.events import Event, Kind, Step
from game.model.record import Decision
from game.model.scenario import ShipSetup
from game.model.table import Outcome
from game.model.units import Launch, Ship, Station, Status
from game.rules.setup import opening_table
from tests.support.cruises import at_sea, facing, in_port, pirate, with_prize

FLAG = "hull-114"
TAKEN = {"side": OURS, "prize": True, "crew": 0, "marines": 3}
BOARDED = {"status": Status.SPENT, "marines": 0}


def after(cruise, winner=OURS, last=None, **changes):
    """The cruise after a battle that left units so changed. Hyphens in ids are underscores."""
    record = Match(scenario_for(cruise), 1).record()
    units = [
        replace(record.opening.units[key.replace("_", "-")], **fields)
        for key, fields in changes.items()
    ]
    outcome = Outcome(winner, "", {})
    end = Event(kind=Kind.END, turn=1, step=Step.ORDERS, rule="", text="", units=tuple(units))
    decision = Decision(1, OURS, last or Orders({}), 0)
    record = replace(record, events=(replace(end, outcome=outcome),), decisions=(decision,))
    return voyage.after_battle(cruise, record)


def with_consort(cruise, design="frigate", **condition):
    consort = ShipSetup(id="consort", name="Consort", design=design, at=(0, 0), **condition)
    return replace(cruise, ships=(*cruise.ships, consort))


def test_hull_systems_crew_marines_shots_and_craft_carry_into_the_next_battle():
    cruise = with_consort(facing("The pay ship"), "missile-destroyer")
    done = after(
        cruise,
        hull_114={"hull_lost": 7, "armour": 2, "crew": 3, "hits": {"beam-1": 1}},
        hull_114_launch_1={"status": Status.DESTROYED},
        hull_114_launch_2={"status": Status.ACTIVE, "marines": 1, "berth": None},
        consort={"shots": {"magazine": 1, "salvo_rack-1": 0}},
    )
    table = opening_table(scenario_for(done))
    flag = table.ship(FLAG)
    assert (flag.hull_lost, flag.armour, flag.crew, flag.hits) == (7, 2, 3, {"beam-1": 1})
    assert [boat.marines for boat in table.carried_by(flag)] == [4, 1]
    assert table.ship("consort").shots == {"magazine": 1, "salvo_rack-1": 0}


def test_fighters_that_are_lost_stay_lost_until_they_are_bought():
    cruise = with_consort(facing("The pay ship", place="Orrin"), "escort-carrier")
    done = voyage.sail_on(after(cruise, consort_fighters_1={"fighters": 2}))
    assert squadron_table(done).units["consort-fighters-1"].fighters == 2
    deal = port.repairs(done, done.ships[1])[port.CRAFT]
    assert deal.title == "Buy 4 fighters"
    assert squadron_table(port.accept(deal)).units["consort-fighters-1"].fighters == 6


@pytest.mark.parametrize(
    ("winner", "status", "kept"),
    [(OURS, Status.ACTIVE, 1), (THEIRS, Status.LEFT, 1), (THEIRS, Status.ACTIVE, 0)],
)
def test_a_prize_must_be_got_off_the_table_unless_the_field_is_won(winner, status, kept):
    done = after(
        facing("A fat freighter"),
        winner,
        quarry=TAKEN | {"status": status},
        hull_114_launch_1=BOARDED,
    )
    assert (len(done.prizes), done.prizes_taken, done.marines) == (kept, kept, 8)


def test_b10_a_prize_is_crewed_by_thirds_out_of_the_launches():
    cruise = with_prize(facing("The pay ship"), "heavy-cruiser", hands=0)
    (prize,) = cruise.prizes
    assert [prizes.hands_for(cruise, prize, thirds) for thirds in (1, 2, 3)] == [2, 4, 5]
    steered, armed = (opening_table(scenario_for(prizes.crewed(cruise, prize, n))) for n in (2, 4))
    assert "booty" not in steered.units
    assert set(armed.ship("booty").stations) == {Station.DRIVES, Station.WEAPONS}
    assert [launch.marines for launch in armed.every(Launch)] == [4, 4, 0]


@pytest.mark.parametrize(("hands", "least", "most"), [(1, 12, 28), (3, 0, 0)])
def test_prisoners_rise_only_in_a_prize_that_is_short_of_hands(hands, least, most):
    cruise = with_prize(at_sea(), "light-cruiser", hands)
    risen = sum(not prizes.after_risings(replace(cruise, seed=n)).prizes for n in range(60))
    assert least <= risen <= most


def test_conceding_loses_the_cripples_that_are_still_on_the_table():
    cruise, crippled = with_consort(facing("The pay ship")), {"hull_lost": 4}
    assert len(after(cruise, THEIRS, consort=crippled).ships) == 2
    assert len(after(cruise, THEIRS, Concede(), consort=crippled).ships) == 1


def test_officers_go_down_with_their_ship_but_the_player_shifts_his_flag():
    cruise, sunk = with_consort(facing("The pay ship")), {"status": Status.DESTROYED}
    cruise = replace(
        cruise,
        officers=(
            *cruise.officers,
            replace(cruise.officers[1], officer=pirate().officer("deacon")),
        ),
    )
    left = [after(replace(cruise, seed=n), THEIRS, hull_114=sunk).officers for n in range(8)]
    assert {len(each) for each in left} == {2, 3}
    assert {each[0].officer.id for each in left} == {"nyman"}
    assert after(facing("The pay ship"), THEIRS, hull_114=sunk).ending is CruiseEnd.SUNK


def posts(cruise, table):
    return {each.id: ship.id for ship in table(cruise).every(Ship) for each in ship.officers}


def in_battle(cruise):
    return opening_table(scenario_for(cruise))


@pytest.mark.parametrize("table", [in_battle, squadron_table])
def test_no_officer_is_posted_to_a_corvette_or_a_convoys_freighter(table):
    cruise = with_consort(facing("An honest day's work"), "corvette")
    third = replace(cruise.officers[1], officer=pirate().officer("deacon"))
    cruise = replace(cruise, officers=(*cruise.officers, third))
    assert posts(cruise, table) == {"nyman": FLAG, "oyelaran": FLAG}
    assert len(after(cruise).officers) == 3


def test_a_grappler_stays_with_the_launches_and_an_engineer_goes_to_the_best_ship():
    cruiser = at_sea().design("heavy-cruiser")
    bigger = replace(cruiser, id="bigger", mass=300, hull=120)
    cruise = with_consort(facing("The pay ship", refits=(bigger,)), "bigger")
    assert posts(cruise, in_battle) == {"nyman": FLAG, "oyelaran": "consort"}


@pytest.mark.parametrize(
    ("post", "problem"),
    [
        ({"nyman": "nowhere"}, "no ship of this side"),
        ({"nobody": FLAG}, "no officer of this side"),
        ({"nyman": "consort", "oyelaran": "consort"}, "no berth for"),
    ],
)
def test_s14_a_post_that_cannot_be_taken_up_is_a_fault(post, problem):
    scenario = scenario_for(with_consort(facing("The pay ship")))
    ours, theirs = scenario.sides
    assert problem in str(first_fault(replace(scenario, sides=(replace(ours, posts=post), theirs))))


def test_a_post_lapses_when_the_editor_takes_its_officer_off():
    scenario = scenario_for(facing("The pay ship"))
    edited = with_officer_toggled(scenario, scenario.sides[0], pirate().officer("nyman"))
    assert edited.sides[0].posts == {"oyelaran": FLAG}


def test_three_victories_earn_an_ability_that_the_next_battle_has():
    cruise = facing("The pay ship")
    for _ in range(officers.MERIT):
        assert not officers.open_to(cruise.officers[0])
        cruise = replace(after(cruise), waiting=Waiting.BATTLE)
    cruise = officers.promoted(cruise, cruise.officers[0], "extra_hull")
    assert opening_table(scenario_for(cruise)).ship(FLAG).hull == 31


def test_victory_pays_and_brings_notoriety_and_stronger_enemies():
    before = facing("The pay ship")
    won, lost = after(before), after(before, THEIRS)
    assert (won.money - before.money, won.notoriety) == (50, 2)
    assert (lost.money, lost.notoriety) == (before.money, 0)
    assert threat(won) > threat(lost)


def test_a_contact_that_wants_a_capture_pays_only_for_the_quarry():
    before = facing("A fat freighter")
    assert after(before, quarry=TAKEN).money == before.money + 50
    assert after(before, quarry={"status": Status.DESTROYED}).money == before.money


def test_each_leg_offers_one_slight_contact_and_a_port():
    for seed in range(10):
        contacts = contacts_for(replace(at_sea(leg=4), seed=seed), just_hunted=True)
        assert [each.prospect.strength <= 50 for each in contacts] == [True, False, False]
        assert any(pirate().place(each.place).port for each in contacts)


def test_the_finale_keeps_up_with_a_great_squadron_only():
    alone = at_sea(leg=pirate().legs)
    great = replace(alone, ships=tuple(replace(alone.ships[0], id=f"s{n}") for n in range(4)))
    assert finale_strength(with_consort(alone)) == finale_strength(alone)
    assert finale_strength(great) == 1470
    usual, grown = (enemy_strength(c, contacts_for(c, False)[0]) for c in (alone, great))
    assert grown > 1.4 * usual


def test_hunters_come_with_notoriety_and_never_twice_running():
    def hunted(notoriety, again):
        cruise = at_sea(notoriety=notoriety)
        return sum(contacts_for(replace(cruise, seed=n), again)[0].hunter for n in range(30))

    assert hunted(0, False) == hunted(15, True) == 0 < hunted(15, False)


def test_running_costs_money_and_recruits_and_from_hunters_prizes_too():
    quiet, chased = (
        voyage.run_away(with_prize(facing(name, notoriety=3, money=90), "trader", 1))
        for name in ("The pay ship", "Bounty hunters")
    )
    assert (quiet.waiting, quiet.notoriety, quiet.money) == (Waiting.PORT, 3, 72)
    assert len(quiet.prizes) == 1
    assert (
        quiet.recruits == voyage.sail_on(after(facing("The pay ship", place="Orrin"))).recruits // 2
    )
    assert (chased.money, chased.prizes, chased.marines) == (60, [], 12)


@pytest.mark.parametrize("meet", [after, voyage.run_away])
def test_a_contact_does_not_return_while_others_have_not_been_met(meet):
    met = meet(facing("A fat freighter")).log
    later = (*met, *(after(facing("A lone trader")).battles * 4))
    cruises = (at_sea(seed, leg=6, log=later) for seed in range(20))
    offered = {each.prospect.name for cruise in cruises for each in contacts_for(cruise, True)}
    assert offered == {each.name for each in pirate().contacts} - {
        "A fat freighter",
        "A lone trader",
    }


def test_a_leg_costs_wages_and_unpaid_a_marine_deserts():
    rich, poor = at_sea(money=100), at_sea(money=1)
    assert voyage.close_with(rich, rich.contacts[0]).money == 100 - wages(rich) < 100
    assert voyage.close_with(poor, poor.contacts[0]).marines == 11


def test_a_prize_is_sold_ransomed_or_commissioned():
    cruise = with_prize(in_port(money=100, notoriety=2), "raider", hands=1)
    deals = port.sale, port.ransom, port.commission
    sold, ransomed, kept = (port.accept(deal(cruise, cruise.prizes[0])) for deal in deals)
    assert sold.money > ransomed.money > 100 > kept.money
    assert [each.notoriety for each in (sold, ransomed, kept)] == [3, 1, 2]
    assert [each.marines for each in (sold, ransomed, kept)] == [12, 12, 9]
    assert (len(kept.warships), room_for_marines(kept)) == (2, 12)  # Her own pinnaces are gone.
    assert "3 marines" in port.commission(replace(cruise, marines=1), cruise.prizes[0]).refusal


def test_repairs_go_as_far_as_the_money_and_an_overhaul_does_them_all():
    cruise = in_port(money=10)
    new = cruise.ships[0]
    worn = replace(
        new, hull_lost=9, crew_lost=2, armour_lost=4, damaged={"bay-1": 1}, empty=("bay-1",)
    )
    cruise = cruise.with_ship(worn)
    jobs = port.repairs(cruise, worn)
    assert port.accept(jobs[port.HULL]).ships[0].hull_lost == 4
    assert "mended first" in jobs[port.CRAFT].refusal
    assert "crowns more" in port.overhaul(cruise).refusal
    assert port.accept(port.overhaul(replace(cruise, money=500))).ships == (new,)


def test_the_jobs_in_port_add_up_to_an_overhaul_though_hands_must_wait_for_the_hull():
    hit = after(facing("The pay ship", place="Orrin"), hull_114={"hull_lost": 11, "crew": 5})
    cruise = replace(voyage.sail_on(hit), money=500)
    jobs = port.repairs(cruise, cruise.ships[0])
    assert "patched first" in jobs[port.CREW].refusal
    assert sum(job.price for job in jobs.values()) == port.overhaul(cruise).price


@pytest.mark.parametrize("meet", [after, voyage.run_away])
def test_a_leg_is_logged_where_its_contact_was_met(meet):
    cruise = facing("The pay ship")
    before_sailing = replace(cruise, track=cruise.track[:1]).logged("Promotions", "A line.")
    done = meet(replace(before_sailing, track=cruise.track))
    assert replace(done, track=("Orrin",)).logged("In port", "A line.").scene_of(1) == "Sable"


def test_running_says_what_it_will_cost():
    assert "18 crowns" in voyage.cost_of_running(facing("The pay ship", money=90))
    assert "crown" not in voyage.cost_of_running(facing("The pay ship", money=0))


def test_no_rock_on_a_table_has_the_name_of_a_place_on_the_chart():
    assert not {place.name for place in pirate().places} & set(ROCKS)


def test_a_refit_keeps_the_frame_and_the_construction_rules_and_brings_its_launches():
    cruise = in_port(money=500)
    ship = cruise.ships[0]
    old = cruise.design(ship.design)
    assert "(C1)" in refit(cruise, ship, replace(old, armour=40)).refusal
    longer = port.accept(refit(cruise, ship, replace(old, mass=170)))
    assert "170 at most" in refit(longer, longer.ships[0], replace(old, mass=171)).refusal
    done = port.accept(refit(cruise, ship, replace(old, bays=(Bay("barge"),))))
    assert (room_for_marines(done), done.money < 500) == (8, True)


def test_intelligence_is_imperfect_but_a_sighting_names_every_ship():
    cruises = [replace(at_sea(), seed=seed, leg=5) for seed in range(30)]
    contacts = [(c, each) for c in cruises for each in contacts_for(c, just_hunted=True)]
    sighted = [k for _, k in contacts if k.intelligence.source == "Sighted"]
    assert {k.intelligence.escorts == k.escorts for k in sighted} == {True}
    assert any(len(k.intelligence.escorts) < len(k.escorts) for _, k in contacts)
    assert any(enemy_strength(c, k) > k.intelligence.most for c, k in contacts)


@pytest.mark.parametrize("name", [each.name for each in (*pirate().contacts, pirate().finale)])
def test_every_sort_of_contact_makes_a_sound_scenario(name):
    scenario = scenario_for(with_prize(with_consort(facing(name), hull_lost=3), "q-ship", 2))
    assert first_fault(scenario) is None
    assert "{" not in scenario.briefing
    assert len([s for s in opening_table(scenario).every(Ship) if s.side == OURS]) >= 3
