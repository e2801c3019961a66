"""The buttons that lead on from /mydata."""

import json


async def test_the_data_can_be_downloaded_before_it_is_deleted(world, ann):
    await ann.finish_daily()
    question = await ann.slash("mydata delete")
    export = await ann.click(question, "Download it first")
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    done = await ann.click(question, "Delete my data")
    assert list(done.buttons) == ["Main menu"]
    assert len(json.loads(export.file)["places"][0]["games"]) == 1


async def test_deleting_from_an_export_asks_first_and_keeps_the_file(world, ann):
    await ann.finish_daily()
    export = await ann.slash("mydata export")
    question = await ann.click(export, "Delete my data")
    assert "This can't be undone." in question
    assert list((await ann.click(question, "Keep it")).buttons) == ["Main menu"]
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    assert json.loads(export.file)["user_id"] == str(ann.id)
