"""`cinco doctor --post` against the stand-in."""

import re

import pytest
from discord import Permissions

from tests.standin.payloads import CHANNEL_ID
from tests.standin.server import TOKEN


async def test_it_tries_every_kind_of_message_and_leaves_nothing_behind(discord, cinco, tmp_path):
    code, report = await cinco("doctor", "--post", str(CHANNEL_ID))
    assert code == 0, report
    for kind in ("buttons and a menu", "a board of tiles", "a picture", "a file"):
        assert f"ok    Sending {kind}\nok    Editing {kind}" in report
    for line in ("ok    Uploading a tile", "ok    Reacting", "note  Message Content is off"):
        assert line in report
    assert (discord.channels.edits, discord.channels.messages) == (5, {})
    assert "ok    Adding a picture in an edit" in report
    assert not discord.uploaded_emojis
    assert not discord.gateway.identifies
    assert not re.search(rf"\d{{15}}|{TOKEN}|{tmp_path}", report)


@pytest.mark.parametrize(
    ("forbidden", "fault"),
    [
        (("GET", "/channels/"), "Finding the channel"),
        (("POST", "/emojis"), "Uploading a tile"),
        (("POST", "/messages"), "Sending a board of tiles"),
        (("PATCH", "/messages"), "Editing a picture"),
    ],
)
async def test_a_refusal_is_named_and_it_still_cleans_up(discord, cinco, forbidden, fault):
    discord.forbidden.add(forbidden)
    code, report = await cinco("doctor", "--post", str(CHANNEL_ID))
    assert code == 1
    assert f"FAULT {fault}: HTTP 403, error 50013: Missing Permissions" in report
    assert not discord.channels.messages
    assert not discord.uploaded_emojis


async def test_a_missing_permission_is_a_fault_only_if_it_is_needed(discord, cinco):
    discord.server["roles"][0]["permissions"] = str(Permissions(view_channel=True).value)
    _code, report = await cinco("doctor", "--post", str(CHANNEL_ID))
    assert re.findall(r"FAULT ([\w ]+).* isn't allowed", report) == [
        "Send Messages",
        "Read Message History",
        "Attach Files",
    ]
    assert "note  Add Reactions" in report


async def test_it_says_so_when_it_may_not_clean_up(discord, cinco):
    discord.forbidden.add(("DELETE", "/messages"))
    _code, report = await cinco("doctor", "--post", str(CHANNEL_ID))
    assert "note  Delete what is left yourself" in report


async def test_a_channel_that_cannot_be_found_is_one_fault(discord, cinco):
    discord.forbidden.add(("GET", "/channels/"))
    _code, report = await cinco("doctor", "--post", "0")
    assert re.findall("FAULT (.*?):", report) == ["Finding the channel"]


async def test_a_channel_name_is_answered_with_how_to_find_its_id(cinco):
    code, report = await cinco("doctor", "--post", "#general")
    assert (code, "Copy Channel ID" in report) == (2, True)


async def test_a_refused_token_is_named_once(cinco):
    code, report = await cinco("doctor", "--post", str(CHANNEL_ID), DISCORD_TOKEN="wrong")
    assert (code, report.count("Discord refused DISCORD_TOKEN")) == (1, 1)
