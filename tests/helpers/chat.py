"""The Message Content switch, and people typing in a channel."""


async def switch_on(world, **options):
    await world.restart(reads_chat=True, **options)
    await world.set_bot_permissions(add_reactions=True, read_message_history=True)


async def say(person, text):
    """Send a message, and return the reactions that it gets."""
    return _reactions(person, await person.actor.send(person.channel, text))


async def edit(person, message, text):
    await person.actor.edit(message, text)
    return _reactions(person, message)


def _reactions(person, message):
    stored = person.world.env.backend.get_message(person.channel.id, message.id)
    return "".join(reaction.emoji for reaction in stored.reactions)


def everything_stored(world):
    return "\n".join(world.connection.iterdump()).lower()
