"""This module tests that time zones are understood as people mean them."""


async def test_zones_are_taken_as_people_mean_them(admin):
    for typed, zone, time in [
        ("GMT+2", "UTC+02:00", "14:00"),
        ("UTC+2", "UTC+02:00", "14:00"),
        ("utc−3:30", "UTC-03:30", "08:30"),
        ("PST", "America/Los_Angeles", "04:00"),
        ("India", "Asia/Kolkata", "17:30"),
        ("São Paulo", "America/Sao_Paulo", "09:00"),
    ]:
        reply = await admin.slash("admin timezone", zone=typed)
        assert f"`{zone}`\n-# It is {time} there" in reply
    assert "Name a city: New York, Chicago" in await admin.slash("admin timezone", zone="USA")
    assert "I don't know that time zone" in await admin.slash("admin timezone", zone="UTC+15")
