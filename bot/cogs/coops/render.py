from bot.core.render.looks import Look
from bot.messages import N_


class CoopLook(Look):
    title, plural = N_("{game} co-op"), N_("{game} co-ops")
