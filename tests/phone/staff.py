"""The screens of admins and moderators."""


async def tour(server, keep):
    for command in ("admin settings", "admin status", "mod leaderboard", "mod log"):
        keep(f"/{command}", await server.admin.slash(command))
