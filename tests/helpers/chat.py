"""The Message Content switch, and people typing in a channel."""


async def switch_on(world, **options):
    await world.restart(reads_chat=True, **options)
    await world.set_bot_permissions(add_reactions=True, read_message_history=True)


async def say(person, text):
    """Send a message, and return the reactions that it gets."""
    sent = await person.actor.send(person.channel, text)
    stored = person.world.env.backend.get_message(person.channel.id, sent.id)
    return "".join(reaction.emoji for reaction in stored.reactions)


def everything_stored(world):
    return "\n".join(world.connection.iterdump()).lower()
