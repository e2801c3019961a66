"""Tests that time zones are understood as people mean them."""


async def test_zones_are_taken_as_people_mean_them(admin):
    for typed, zone, time in [
        ("GMT+2", "UTC+02:00", "2:00\u202fPM"),
        ("UTC+2", "UTC+02:00", "2:00\u202fPM"),
        ("utc−3:30", "UTC-03:30", "8:30\u202fAM"),
        ("PST", "America/Los_Angeles", "4:00\u202fAM"),
        ("India", "Asia/Kolkata", "5:30\u202fPM"),
        ("São Paulo", "America/Sao_Paulo", "9:00\u202fAM"),
    ]:
        reply = await admin.slash("admin timezone", zone=typed)
        assert f"`{zone}`\n-# It is {time} there" in reply
    assert "Name a city: New York, Chicago" in await admin.slash("admin timezone", zone="USA")
    assert "I don't know that time zone" in await admin.slash("admin timezone", zone="UTC+15")
