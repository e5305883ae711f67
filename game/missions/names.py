"""Names for places, powers and ships. No name is in two lists, so ids cannot clash."""


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


PLACES = _names(
    "Arden, Bellwether, Calloway, Candlemas, Dunmore, Esker, Farthing, Gannet, Harrow, Ilium,"
    " Jericho, Kestrel, Lammas, Marrow, Nettle, Orison, Pallas, Quill, Rathlin, Sorrel, Tamarind,"
    " Ushant, Vesper, Whitlow, Yarrow, Zennor"
)
REGIONS = _names("Reach, Gap, Narrows, Shoals, Drift, Roads, Deep, Sound, Passage, Banks")
POWERS = _names(
    "Assembly, League, Crown, Free Company, Compact, Regency, Syndicate, Commonwealth, Margravate"
)
CARGOES = _names(
    "reactor cores, seed grain, vaccine, drive coils, the garrison's back pay, survey charts,"
    " water ice, machine tools, air scrubbers"
)
WARSHIPS = (
    _names(
        "Firebrand, Cinder, Hotspur, Salamander, Tinderbox, Ember, Brimstone, Flashpoint, Kindling,"
        " Wildfire, Red Sky, Slow Match, Beacon, Bonfire, Crucible, Flint, Furnace, Linstock"
    ),
    _names(
        "Halyard, Petrel, Undertow, Fathom, Spindrift, Kittiwake, North Star, Leeway, Fair Wind,"
        " Landfall, Deep Six, Neap Tide, Bowline, Capstan, Fulmar, Mistral, Sextant, Skerry"
    ),
    _names(
        "Lurcher, Goshawk, Stoat, Merlin, Wolverine, Shrike, Mastiff, Lynx, Harrier, Polecat,"
        " Peregrine, Jackal, Osprey, Marten, Caracal, Buzzard, Vixen, Ocelot"
    ),
    _names(
        "Audacious, Steadfast, Implacable, Vigilant, Dauntless, Resolute, Tenacious, Ardent,"
        " Intrepid, Valiant, Obdurate, Zealous, Constant, Defiant, Stalwart, Adamant, Fervent, Wary"
    ),
    _names(
        "Halberd, Rapier, Falchion, Arbalest, Poniard, Claymore, Partisan, Cutlass, Javelin,"
        " Glaive, Sabre, Culverin, Buckler, Dirk, Gauntlet, Mace, Petard, Scimitar"
    ),
)
"""A side takes all its names from one of these, so that a name tells whose ship it is."""
MERCHANTS = _names(
    "Patient Anne, Fair Dealing, Second Mortgage, Prudence, Small Mercy, Bright Penny, Good Intent,"
    " Late Harvest, Amity, Widow's Mite, Slow Return, Plain Sailing, Marigold, Thrift"
)
ROCKS = _names(
    "The Hob, The Molar, Old Tom, The Loaf, The Skull, The Bishop, The Knuckle, The Calf"
)
