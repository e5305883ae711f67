"""Whether a campaign can be played to its end, whatever the seed."""

from collections.abc import Iterator

from game.campaign.campaign import CHART, MOST_SHIPS, Campaign, ContactSort, Prospect
from game.campaign.contacts import BLANK, BLANKS
from game.files.checks.designs import construction_faults, reference_faults
from game.files.checks.ids import repeats, unknown
from game.files.document import Fault, Place
from game.files.library import DesignFile, Library
from game.model.designs import ShipDesign

_Named = Iterator[tuple[Place, str]]


def designs_named(campaign: Campaign) -> _Named:
    for index, ship in enumerate(campaign.ships):
        yield ("ships", index, "design"), ship.design
    for place, prospect in _prospects(campaign):
        yield from _listed(place, "quarry", prospect.quarry)
        yield from _listed(place, "escorts", prospect.escorts)
        if prospect.disguise:
            yield (*place, "disguise"), prospect.disguise


def officers_named(campaign: Campaign) -> _Named:
    yield from _own_officers(campaign)
    for place, prospect in _prospects(campaign):
        yield from _listed(place, "officers", prospect.officers)


def campaign_faults(campaign: Campaign, library: Library) -> Iterator[Fault]:
    """Only the first is sound: each check takes it that those before it found nothing."""
    file = DesignFile(
        designs=campaign.designs, launch_designs=campaign.launch_designs, officers=campaign.officers
    )
    yield from reference_faults(file, library)
    yield from construction_faults(file)
    designs = (library.designs | file.designs_by_id).items()
    ships = {key: design for key, design in designs if isinstance(design, ShipDesign)}
    for place, design_id in designs_named(campaign):
        yield from unknown(place, design_id, ships, "ship design")
    anchored = {
        (*place, "quarry")
        for place, each in _prospects(campaign)
        if each.encounter is ContactSort.CUTTING_OUT
    }
    for place, design_id in designs_named(campaign):
        if ships[design_id].station and place[:-1] not in anchored:
            yield Fault(
                place, "a station cannot sail; it can only be the quarry of a `cutting_out`"
            )
    officers = [*(officer.id for officer in campaign.officers), *library.officers]
    for place, officer_id in officers_named(campaign):
        yield from unknown(place, officer_id, officers, "officer")
    if not 1 <= len(campaign.ships) <= MOST_SHIPS:
        yield Fault(("ships",), f"a squadron starts with 1 to {MOST_SHIPS} ships", in_key=True)
    if not campaign.wardroom:
        yield Fault(("wardroom",), "the wardroom needs an officer: the player", in_key=True)
    if not any(prospect.first_leg <= 1 for prospect in campaign.contacts):
        yield Fault(("contacts",), "there must be a contact for the first leg", in_key=True)
    yield from _chart_faults(campaign)
    for place, prospect in _prospects(campaign):
        officers_met = *_own_officers(campaign), *_listed(place, "officers", prospect.officers)
        yield from repeats(officers_met, "the officer", "an officer serves once, on one side")
        yield from _prospect_faults(place, prospect)


def _chart_faults(campaign: Campaign) -> Iterator[Fault]:
    names = [(("places", index, "name"), each.name) for index, each in enumerate(campaign.places)]
    yield from repeats(names, "the name", "give each place its own")
    for index, landfall in enumerate(campaign.places):
        place, (x, y) = ("places", index), landfall.at
        others = [name for _, name in names if name != landfall.name]
        for at, name in _listed(place, "lanes", landfall.lanes):
            yield from unknown(at, name, others, "other place called")
        if not (0 <= x <= CHART.width and 0 <= y <= CHART.height):
            corner = f"[{CHART.width:g}, {CHART.height:g}]"
            yield Fault((*place, "at"), f"the chart runs from [0, 0] to {corner}")
    for index, landfall in enumerate(campaign.places):
        if not campaign.neighbours(landfall.name):
            yield Fault(("places", index), f"no lane leads to {landfall.name}; give it `lanes`")
    if not any(landfall.port for landfall in campaign.places):
        yield Fault(("places",), "the chart needs a place with `port: true`", in_key=True)


def _prospect_faults(place: Place, prospect: Prospect) -> Iterator[Fault]:
    sort = f"an encounter of the sort `{prospect.encounter}`"
    if not prospect.quarry and prospect.encounter is not ContactSort.ACTION:
        yield Fault(place, f"{sort} needs a `quarry`")
    if not prospect.escorts and prospect.encounter.needs_escorts:
        yield Fault(place, f"{sort} needs `escorts`: they are the enemy's ships")
    if prospect.disguise and not prospect.quarry:
        yield Fault((*place, "disguise"), "only a `quarry` can have a disguise")
    texts = (
        (("briefing",), prospect.briefing),
        (("aftermath", "won"), prospect.aftermath.won),
        (("aftermath", "lost"), prospect.aftermath.lost),
    )
    blanks = [blank for blank in BLANKS if prospect.quarry or blank != "quarry"]
    for keys, text in texts:
        for blank in BLANK.findall(text):
            yield from unknown((*place, *keys), blank, blanks, "blank called")


def _prospects(campaign: Campaign) -> Iterator[tuple[Place, Prospect]]:
    for key in ("contacts", "hunters"):
        yield from (((key, index), each) for index, each in enumerate(getattr(campaign, key)))
    yield ("finale",), campaign.finale


def _own_officers(campaign: Campaign) -> _Named:
    yield from _listed((), "wardroom", campaign.wardroom)
    yield from _listed((), "recruits", campaign.recruits)


def _listed(place: Place, key: str, entries: tuple[str, ...]) -> _Named:
    return (((*place, key, index), entry) for index, entry in enumerate(entries))
