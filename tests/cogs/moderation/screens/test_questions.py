"""Giving a reason for a sanction by button, and the ways on from a question."""

import json

import pytest

from tests.helpers.cheating import press, told_the_dailies
from tests.helpers.result_files import bring

WARNING = "A player can read one about them with"
REASON = "> told by *Bob* \\ <@1> `/play`"
# Each has the buttons that lead to its question, its Yes, and the Yes that undoes it.
SANCTIONS = {
    "game": (["Void"], "Yes, void it", "Yes, restore it"),
    "reported result": (["Self-reported", "Void"], "Yes, void it", "Yes, restore it"),
    "exclusion": (["Exclude"], "Yes, exclude", "Yes, readmit"),
}


@pytest.fixture(params=SANCTIONS)
def sanction(request):
    return SANCTIONS[request.param]


@pytest.fixture
async def question(world, ann, mod, admin, sanction):
    await told_the_dailies(world, ann, days=1)
    await bring(admin, (ann, 1, 3))
    world.sql("DELETE FROM mod_log")
    screen = await mod.slash("mod player", player=ann)
    for label in sanction[0]:
        screen = await mod.click(screen, label)
    return screen


async def give_reason(mod, question, reason, label="Add a reason"):
    return await mod.submit(await mod.open_form(question, label), reason=reason)


async def test_a_reason_reaches_the_log_and_the_moderator_knows_who_reads_it(
    world, ann, mod, question, sanction
):
    form = await mod.open_form(question, "Add a reason")
    assert WARNING in form.text
    question = await mod.submit(form, reason=REASON)
    assert WARNING in question
    assert world.sql("SELECT * FROM mod_log") == []
    await world.restart()
    done = await mod.click(question, sanction[1])
    assert {"Undo", "Log", "Leaderboard"} <= done.buttons.keys()
    undoing = await mod.click(await mod.click(done, "Log"), "Undo")
    await mod.click(await give_reason(mod, undoing, "My mistake"), sanction[2])
    (place,) = json.loads((await ann.slash("mydata export")).file)["places"]
    assert [entry["reason"] for entry in place["moderator_actions"]] == [REASON, "My mistake"]


async def test_the_button_for_a_reason_is_in_the_bottom_row(question, sanction):
    bottom_row = [each["label"] for each in question.stored.components[-1]["components"]]
    assert bottom_row == [sanction[1], "Add a reason", "Cancel"]


async def test_a_reason_can_be_changed_or_taken_away(world, mod, question, sanction):
    question = await give_reason(mod, question, REASON)
    form = await mod.open_form(question, "Change the reason")
    assert form.fields["reason"]["value"] == REASON
    await mod.click(await mod.submit(form, reason="  "), sanction[1])
    assert world.sql("SELECT reason FROM mod_log") == [(None,)]


async def test_cancel_returns_to_the_page_of_the_log_that_undo_was_on(
    mod, admin, question, sanction
):
    await mod.click(question, sanction[1])
    for _ in range(4):
        await admin.slash("admin cheats", enabled=False)
    log = await mod.click(await mod.slash("mod log"), "Next")
    second_page = log.text
    assert (await mod.click(await press(mod, log, "Undo"), "Cancel")).text == second_page
    with_reason = await give_reason(mod, await press(mod, log, "Undo"), "Why not")
    assert (await mod.click(with_reason, "Cancel")).text == second_page


@pytest.mark.parametrize("command", ["void", "exclude"])
async def test_the_typed_option_says_who_reads_it_too(world, command):
    option = world.bot.tree.get_command("mod").get_command(command).get_parameter("reason")
    assert "the player can read it with /mydata export" in option.description
