"""A parser for a command typed as one line, such as `/mod void 12 reason:some words`.

It checks the line against the JSON that describes the commands to Discord.
"""

import math
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from discord import AppCommandOptionType as OptionType

from bot.errors import Refusal
from bot.internals.simcord_preview import CommandCatalog

Option = Mapping[str, Any]

_LABEL = re.compile(r"(?<!\S)([^\W\d][\w-]*):(?!//)")  # such as "seed:", but not "https://"
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ENTITY_HINTS = {
    OptionType.user: "a member's name",
    OptionType.role: "a role's name",
    OptionType.mentionable: "a member's or a role's name",
    OptionType.channel: "a channel's name",
}


def parse(line: str, catalog: CommandCatalog) -> tuple[str, dict[str, object]]:
    """Return the command's name and its options' values, or raise a `Refusal` that says why not."""
    name, rest = _find_command(line.strip().removeprefix("/").split(), catalog)
    options = {option["name"]: option for option in catalog.commands[name]}
    try:
        positional, labelled = _split_labels(" ".join(rest), options)
        values = {key: _parse_value(options[key], text, catalog) for key, text in labelled.items()}
        unlabelled = [option for key, option in options.items() if key not in values]
        values |= _parse_positional(positional.split(), unlabelled, catalog)
        for key, option in options.items():
            if option.get("required") and key not in values:
                raise Refusal(f"`{key}` is missing: {option['description']}")
    except Refusal as error:
        raise Refusal(f"{error}\nThe command is `{_usage(name, options.values())}`") from None
    return name, values


def _find_command(words: list[str], catalog: CommandCatalog) -> tuple[str, list[str]]:
    """Return the command's full name and the words after it, or refuse with a suggestion."""
    prefixes = [" ".join(words[:count]).lower() for count in range(1, 4)]
    for count, name in enumerate(prefixes, 1):
        if name in catalog.allowed:
            return name, words[count:]
        if name in catalog.commands and catalog.in_dms:
            raise Refusal(f"`/{name}` only works in a server. Switch to a channel at the top.")
        if name in catalog.commands:
            raise Refusal(f"You lack the permission for `/{name}`. Switch to **Moderator**.")
    if not words:
        raise Refusal("A command's name goes after the slash. Try `/help`.")
    group = [name for name in catalog.commands if name.startswith(f"{prefixes[0]} ")]
    if group and len(words) == 1:
        listed = ", ".join(f"`/{name}`" for name in group)
        raise Refusal(f"`/{prefixes[0]}` is only the start of a command: {listed}.")
    typed = prefixes[1] if group else prefixes[0]
    subcommands = [name for name in catalog.commands if " " in name]
    similar = (
        [name for name in catalog.allowed if name.endswith(f" {typed}")]
        or get_close_matches(prefixes[1], subcommands, n=1, cutoff=0.8)
        or get_close_matches(typed, group or catalog.allowed, n=1, cutoff=0 if group else 0.5)
    )
    listed = " or ".join(f"`/{name}`" for name in similar)
    advice = f"Did you mean {listed}?" if similar else "Try `/help`."
    raise Refusal(f"There is no {_quote('/' + typed)} command. {advice}")


def _split_labels(text: str, options: Mapping[str, Option]) -> tuple[str, dict[str, str]]:
    """Return the text before the first `label:`, and the text after each label."""
    positional, *pieces = _LABEL.split(text)
    labelled: dict[str, str] = {}
    key = None
    for label, value in zip(pieces[::2], pieces[1::2], strict=True):
        if label.lower() in labelled:
            raise Refusal(f"`{label.lower()}` is given twice.")
        if label.lower() in options:
            key = label.lower()
            labelled[key] = value
        elif key and _is_free_text(options[key]):
            labelled[key] += f"{label}:{value}"  # free text may hold a colon
        else:
            raise Refusal(f"There is no {_quote(label)} option.")
    return positional, {key: value.strip() for key, value in labelled.items()}


def _is_free_text(option: Option) -> bool:
    return OptionType(option["type"]) is OptionType.string and not option.get("choices")


def _parse_positional(
    words: list[str], options: list[Option], catalog: CommandCatalog
) -> dict[str, object]:
    """Give the unlabelled words to the options in order, each taking as many as it can parse.

    An optional option that can parse none of them is skipped.
    """
    values: dict[str, object] = {}
    errors: list[Refusal] = []
    for option in options:
        for count in range(len(words), 0, -1):
            try:
                values[option["name"]] = _parse_value(option, " ".join(words[:count]), catalog)
            except Refusal as error:
                if count == len(words):
                    errors.append(error)
            else:
                words, errors = words[count:], []
                break
        if errors and option.get("required"):
            break
    if words:
        raise errors[0] if errors else Refusal(f"No option takes {_quote(' '.join(words))}.")
    return values


def _parse_value(option: Option, text: str, catalog: CommandCatalog) -> object:
    """Convert the text to the option's type, or refuse with what the option expects."""
    kind, key = OptionType(option["type"]), option["name"]
    if not text:
        raise Refusal(f"`{key}` has no value.")
    if kind is OptionType.attachment:
        raise Refusal(f"`{key}` takes a file. Type the command, then press **Attach a file**.")
    if choices := option.get("choices"):
        known = {str(c[part]).lower(): c["value"] for c in choices for part in ("name", "value")}
        value, expected = known.get(text.lower()), " or ".join(f"`{c['value']}`" for c in choices)
    elif kind is OptionType.boolean:
        value, expected = _YES_OR_NO.get(text.lower()), "`True` or `False`"
    elif kind in _ENTITY_HINTS:
        entities = catalog.entities.get(kind, {})
        known = {name.lower().lstrip("@"): entity for name, entity in entities.items()}
        value, expected = known.get(text.lower().lstrip("@#")), _ENTITY_HINTS[kind]
        if closest := get_close_matches(text, entities, n=1, cutoff=0):
            expected += f", such as {closest[0]}"
    elif kind is OptionType.string:
        low, high = option.get("min_length") or 1, option.get("max_length") or 6000
        value, expected = text if low <= len(text) <= high else None, f"{low} to {high} characters"
    else:
        value, expected = _parse_number(option, text)
    if value is None:
        raise Refusal(f"`{key}` takes {expected}, not {_quote(text)}.")
    return value


def _parse_number(option: Option, text: str) -> tuple[float | None, str]:
    """Return the number, or None if it is not valid, and a description of what is expected."""
    whole = OptionType(option["type"]) is OptionType.integer
    low, high = option.get("min_value", -math.inf), option.get("max_value", math.inf)
    expected = "a whole number" if whole else "a number"
    if "min_value" in option:
        expected += f" from {low}"
    if "max_value" in option:
        expected += f" up to {high}"
    try:
        number = int(text) if whole else float(text)
    except ValueError:
        return None, expected
    in_range = low <= number <= high and abs(number) < 2**53  # Discord's limit for any number
    return (number if in_range else None), expected


def _usage(name: str, options: Iterable[Option]) -> str:
    """Return the command's syntax, with its optional options in brackets."""
    shown = (f"{o['name']}:…" if o.get("required") else f"[{o['name']}:…]" for o in options)
    return " ".join((f"/{name}", *shown))


def _quote(typed: str) -> str:
    """Format what the viewer typed as inline code, shortened if it is long."""
    shown = typed.replace("`", "'")
    return f"`{shown[:40]}…`" if len(shown) > 40 else f"`{shown}`"
