"""Reads a command typed whole, such as `/mod void 12 reason:some words`, against Discord's JSON."""

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from discord import AppCommandOptionType as Kind

from bot.errors import Refusal

Option = Mapping[str, Any]

_LABEL = re.compile(r"(?<!\S)([^\W\d][\w-]*):(?!//)")
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ENTITIES = {
    Kind.user: "a member's name",
    Kind.role: "a role's name",
    Kind.mentionable: "a member's or a role's name",
    Kind.channel: "a channel's name",
}


class Menu(NamedTuple):
    """What one viewer can name."""

    commands: Mapping[str, Sequence[Option]]  # by full name, such as "cinco start"
    allowed: Collection[str]
    entities: Mapping[Kind, Mapping[str, object]]  # members, roles and channels, by name


def parse(line: str, menu: Menu) -> tuple[str, dict[str, object]]:
    """The command's name and its options' values. A `Refusal` says what is wrong."""
    name, rest = _command(line.strip().removeprefix("/").split(), menu)
    options = {option["name"]: option for option in menu.commands[name]}
    try:
        bare, labelled = _split(" ".join(rest), options)
        values = {key: _value(options[key], text, menu) for key, text in labelled.items()}
        unlabelled = [option for key, option in options.items() if key not in values]
        values |= _in_order(bare.split(), unlabelled, menu)
        for key, option in options.items():
            if option.get("required") and key not in values:
                raise Refusal(f"`{key}` is missing: {option['description']}")
    except Refusal as problem:
        raise Refusal(f"{problem}\nThe command is `{_usage(name, options.values())}`") from None
    return name, values


def _command(words: list[str], menu: Menu) -> tuple[str, list[str]]:
    starts = [" ".join(words[:count]).lower() for count in range(1, 4)]
    for count, name in enumerate(starts, 1):
        if name in menu.allowed:
            return name, words[count:]
        if name in menu.commands:
            raise Refusal(f"You lack the permission for `/{name}`. Switch to **Moderator**.")
    if not words:
        raise Refusal("A command's name goes after the slash. Try `/help`.")
    group = [name for name in menu.commands if name.startswith(f"{starts[0]} ")]
    if group and len(words) == 1:
        listed = ", ".join(f"`/{name}`" for name in group)
        raise Refusal(f"`/{starts[0]}` is only the start of a command: {listed}.")
    typed = starts[1] if group else starts[0]
    endings = [name for name in menu.allowed if name.endswith(f" {typed}")]
    near = (
        endings
        or get_close_matches(starts[1], [name for name in menu.commands if " " in name], 1, 0.8)
        or get_close_matches(typed, group or menu.allowed, 1, 0 if group else 0.5)
    )
    advice = f"Did you mean {' or '.join(f'`/{n}`' for n in near)}?" if near else "Try `/help`."
    raise Refusal(f"There is no {_quote('/' + typed)} command. {advice}")


def _split(text: str, options: Mapping[str, Option]) -> tuple[str, dict[str, str]]:
    """The text before the first `label:`, and the text after each."""
    bare, *pieces = _LABEL.split(text)
    labelled: dict[str, str] = {}
    key = None
    for label, value in zip(pieces[::2], pieces[1::2], strict=True):
        if label.lower() in labelled:
            raise Refusal(f"`{label.lower()}` is given twice.")
        if label.lower() in options:
            key = label.lower()
            labelled[key] = value
        elif key and Kind(options[key]["type"]) is Kind.string and not options[key].get("choices"):
            labelled[key] += f"{label}:{value}"  # free text may hold a colon
        else:
            raise Refusal(f"There is no {_quote(label)} option.")
    return bare, {key: value.strip() for key, value in labelled.items()}


def _in_order(words: list[str], options: list[Option], menu: Menu) -> dict[str, object]:
    """Each option takes as many words as suit it. An optional one that none suit is passed over."""
    values: dict[str, object] = {}
    misfits: list[Refusal] = []
    for option in options:
        for count in range(len(words), 0, -1):
            try:
                values[option["name"]] = _value(option, " ".join(words[:count]), menu)
            except Refusal as misfit:
                if count == len(words):
                    misfits.append(misfit)
            else:
                words, misfits = words[count:], []
                break
        if misfits and option.get("required"):
            break
    if words:
        raise misfits[0] if misfits else Refusal(f"No option takes {_quote(' '.join(words))}.")
    return values


def _value(option: Option, text: str, menu: Menu) -> object:
    kind, key = Kind(option["type"]), option["name"]
    if not text:
        raise Refusal(f"`{key}` has no value.")
    if kind is Kind.attachment:
        raise Refusal(f"`{key}` takes a file, so pick the command from the pop-up.")
    value: object
    if choices := option.get("choices"):
        known = {str(c[part]).lower(): c["value"] for c in choices for part in ("name", "value")}
        value, wanted = known.get(text.lower()), " or ".join(f"`{c['value']}`" for c in choices)
    elif kind is Kind.boolean:
        value, wanted = _YES_OR_NO.get(text.lower()), "`True` or `False`"
    elif kind in _ENTITIES:
        known = {name.lower().lstrip("@"): entity for name, entity in menu.entities[kind].items()}
        value, wanted = known.get(text.lower().lstrip("@#")), _ENTITIES[kind]
        wanted += "".join(
            f", such as {n}" for n in get_close_matches(text, menu.entities[kind], 1, 0)
        )
    elif kind is Kind.string:
        low, high = option.get("min_length") or 1, option.get("max_length") or 6000
        value, wanted = text if low <= len(text) <= high else None, f"{low} to {high} characters"
    else:
        value, wanted = _number(option, text)
    if value is None:
        raise Refusal(f"`{key}` takes {wanted}, not {_quote(text)}.")
    return value


def _number(option: Option, text: str) -> tuple[float | None, str]:
    whole = Kind(option["type"]) is Kind.integer
    low, high = option.get("min_value", -math.inf), option.get("max_value", math.inf)
    wanted = "a whole number" if whole else "a number"
    wanted += f" from {low}" * math.isfinite(low) + f" up to {high}" * math.isfinite(high)
    try:
        number = int(text) if whole else float(text)
    except ValueError:
        return None, wanted
    return number if low <= number <= high and abs(number) < 2**53 else None, wanted


def _usage(name: str, options: Iterable[Option]) -> str:
    shown = (f"{o['name']}:…" if o.get("required") else f"[{o['name']}:…]" for o in options)
    return " ".join((f"/{name}", *shown))


def _quote(typed: str) -> str:
    shown = typed.replace("`", "'")
    return f"`{shown[:40]}…`" if len(shown) > 40 else f"`{shown}`"
