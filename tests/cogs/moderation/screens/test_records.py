"""The buttons below a moderator's export."""

from bot.cogs.moderation.service import records
from tests.helpers.cheating import told_the_dailies


async def test_an_export_leads_on_without_losing_its_file(world, ann, mod, monkeypatch):
    monkeypatch.setattr(records, "GAMES_PER_EXPORT", 2)
    await told_the_dailies(world, ann, days=3)
    newest = await mod.slash("mod export")
    older = await mod.click(newest, "Older games")
    assert list(older.buttons) == ["Leaderboard"]
    assert "### To look at" in await mod.click(older, "Leaderboard")
    assert [len(export.file.splitlines()) for export in (newest, older)] == [3, 2]
