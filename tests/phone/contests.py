"""The screens of games with others."""


async def tour(server, keep):
    await server.regular.slash("race")
    keep("A race's lobby", server.world.posts()[-1])
