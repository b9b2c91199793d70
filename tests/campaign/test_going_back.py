"""What a second visit to a house does not give."""

from tests.campaign.rig import OUT, RULES, TO_THE_DESK, VILLA, begin

DRAUGHT = "sleeping_draught"


def test_a_house_is_entered_once_a_night():
    rig = begin().knowing()
    rig.rob(OUT, OUT)
    day = rig.view.day
    assert "Once is enough" in rig.refusal(f"/heist start {VILLA}")
    rig.go_in("thursday")
    assert rig.view.day == day + 7


def test_it_can_be_entered_again_the_next_night():
    rig = begin()
    rig.rob(OUT, OUT)
    rig.type("rest", f"/heist start {VILLA}")
    assert rig.job.game.terms.night == "fri"


def test_a_found_draught_is_not_there_again():
    rig = begin().knowing()
    had = rig.view.craft.draughts
    assert DRAUGHT in rig.as_planned().items
    rig.rob(OUT, "search dresser", f"take {DRAUGHT}", OUT)
    assert rig.view.craft.draughts == had + 1
    assert DRAUGHT not in rig.as_planned().items
    rig.days(RULES.houses.restock_days + 1)
    assert DRAUGHT not in rig.as_planned().items


def test_the_guild_is_impressed_again_only_once_the_house_has_restocked():
    rig = begin().knowing()

    def steal(thing):
        guild, impresses = rig.standing.guild, rig.go_in().game.terms.impresses
        rig.rob(*TO_THE_DESK, f"take {thing}", OUT)
        return impresses, rig.standing.guild > guild

    assert steal("ledger") == (True, True)
    # The same route must serve again, so the house stays at security 1.
    rig.city.change_dossier("ashworth_villa", forgotten=1)
    assert steal("correspondence") == (False, False)
    rig.days(RULES.houses.restock_days)
    assert rig.go_in().game.terms.impresses
