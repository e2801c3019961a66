"""Finding things in /admin settings."""


async def open_setting(admin, name):
    return await admin.pick(await admin.slash("admin settings"), name)
