"""Building forms. Like a button, a form names its action in its custom id."""

from collections.abc import Container, Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeAlias, cast

import discord
from discord import ui

from bot.core.kit import Interaction, reply

Field: TypeAlias = ui.Label[Any]

_MAX_TITLE_LENGTH = 45
_KEPT_FOR = timedelta(minutes=15)


class _Refused(NamedTuple):
    at: datetime
    inputs: dict[str, dict[str, Any]]


class _RefusedForms(dict[tuple[int, str], _Refused]):
    """What was typed into each refused form, by person and form. It won't fit a custom id."""


def keep_answers(interaction: Interaction) -> None:
    """Keep what was in a refused form for a while, so that `show` can fill it in again."""
    if interaction.type is not discord.InteractionType.modal_submit:
        return
    kept, now = interaction.client.memory(_RefusedForms), interaction.created_at
    for key in [key for key, each in kept.items() if now - each.at > _KEPT_FOR]:
        del kept[key]
    kept[interaction.user.id, submitted_id(interaction)] = _Refused(now, _inputs(interaction))


async def show(interaction: Interaction, modal: ui.Modal) -> None:
    """Open a form, with the person's own answers if those have just been refused."""
    kept = interaction.client.memory(_RefusedForms)
    refused = kept.pop((interaction.user.id, modal.custom_id), None)
    if refused and interaction.created_at - refused.at <= _KEPT_FOR:
        for field in modal.walk_children():
            if answer := refused.inputs.get(getattr(field, "custom_id", "")):
                _fill(field, answer)
    await reply.open_form(interaction, modal)


def submitted_id(interaction: Interaction) -> str:
    return str(cast(dict[str, Any], interaction.data)["custom_id"])


def form(custom_id: str, title: str, *parts: str | Field | None) -> ui.Modal:
    modal = ui.Modal(title=title[:_MAX_TITLE_LENGTH], custom_id=custom_id)
    for part in filter(None, parts):
        modal.add_item(ui.TextDisplay(part) if isinstance(part, str) else part)
    modal.stop()  # Otherwise discord.py would keep a dismissed form for ever.
    return modal


def text_field(
    name: str,
    label: str,
    *,
    longest: int,
    value: str | None = None,
    required: bool = True,
    note: str | None = None,
) -> Field:
    box: ui.TextInput[Any] = ui.TextInput(
        custom_id=name, max_length=longest, default=value or None, required=required
    )
    return ui.Label(text=label, description=note, component=box)


def switch(name: str, label: str, *, on: bool, note: str | None = None) -> Field:
    return ui.Label(text=label, description=note, component=ui.Checkbox(custom_id=name, default=on))


def choice(
    name: str, label: str, labels: Mapping[str, str], *, chosen: str, required: bool = True
) -> Field:
    options = [
        discord.SelectOption(label=text, value=key, default=key == chosen)
        for key, text in labels.items()
    ]
    return ui.Label(
        text=label, component=ui.Select(custom_id=name, options=options, required=required)
    )


def several(
    name: str, label: str, labels: Mapping[str, str], *, chosen: Container[str], note: str
) -> Field:
    options = [
        discord.SelectOption(label=text, value=key, default=key in chosen)
        for key, text in labels.items()
    ]
    select: ui.Select[Any] = ui.Select(
        custom_id=name, options=options, min_values=0, max_values=len(options), required=False
    )
    return ui.Label(text=label, description=note, component=select)


def role(name: str, label: str, *, note: str, chosen: int | None = None) -> Field:
    select: ui.RoleSelect[Any] = ui.RoleSelect(
        custom_id=name, default_values=[discord.Object(chosen)] if chosen else [], required=True
    )
    return ui.Label(text=label, description=note, component=select)


def roles(name: str, label: str, *, note: str, most: int, chosen: Iterable[int]) -> Field:
    select: ui.RoleSelect[Any] = ui.RoleSelect(
        custom_id=name,
        default_values=[discord.Object(role_id) for role_id in chosen],
        min_values=0,
        max_values=most,
        required=False,
    )
    return ui.Label(text=label, description=note, component=select)


def channel(name: str, label: str, *, chosen: int | None, note: str) -> Field:
    select: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id=name,
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        default_values=[discord.Object(chosen)] if chosen else [],
        required=True,
    )
    return ui.Label(text=label, description=note, component=select)


def member(name: str, label: str, *, note: str, chosen: int | None = None) -> Field:
    select: ui.UserSelect[Any] = ui.UserSelect(
        custom_id=name,
        default_values=[discord.Object(chosen)] if chosen else [],
        min_values=0,
        required=False,
    )
    return ui.Label(text=label, description=note, component=select)


def name_of(interaction: Interaction, user_id: str) -> str:
    """Return the display name of a member who was chosen in the submitted form."""
    resolved = cast(dict[str, Any], interaction.data)["resolved"]
    user = resolved["users"][user_id]
    nickname = resolved.get("members", {}).get(user_id, {}).get("nick")
    return str(nickname or user.get("global_name") or user["username"])


def is_bot(interaction: Interaction, user_id: str) -> bool:
    """Return whether a member who was chosen in the submitted form is a bot."""
    return bool(cast(dict[str, Any], interaction.data)["resolved"]["users"][user_id].get("bot"))


def answers(interaction: Interaction) -> dict[str, Any]:
    """Return each field's text, switch state or choice by its name, or None if it is empty."""
    return {
        name: next(iter(each["values"]), None) if "values" in each else each.get("value")
        for name, each in _inputs(interaction).items()
    }


def choices(interaction: Interaction, name: str) -> list[str]:
    """Return everything that was chosen in a field that takes several choices."""
    return list(_inputs(interaction).get(name, {}).get("values") or ())


def _inputs(interaction: Interaction) -> dict[str, dict[str, Any]]:
    parts = cast(dict[str, Any], interaction.data)["components"]
    return {
        part["component"]["custom_id"]: part["component"] for part in parts if "component" in part
    }


def _fill(field: ui.Item[Any], answer: dict[str, Any]) -> None:
    chosen = answer.get("values") or ()
    match field:
        case ui.TextInput():
            field.default = answer.get("value") or None
        case ui.Checkbox():
            field.default = bool(answer.get("value"))
        case ui.Select():
            for option in field.options:
                option.default = option.value in chosen
        case ui.RoleSelect() | ui.ChannelSelect() | ui.UserSelect():
            field.default_values = [discord.Object(each) for each in chosen]
