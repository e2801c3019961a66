"""Telling a typed guess from talk."""

import re
import unicodedata
from functools import cache

from bot.engine.languages import Language

_LONGEST_GUESS = 100  # characters, with its punctuation, formatting and emoji
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>")
# Only pairs, since a lone * corrects a typo. A word that is struck through isn't meant.
_FORMATTED = re.compile(r"(\*|_|\|\||`)(.+)\1")
_OPENING_MARKS = "¡¿(\"'“‘„«"

_TALK_ANYWHERE = "haha hahah hahaha hahahaha hehe hehehe hmmm lmao lmfao okay oops sorry cool nice"
# Words that are often a whole message
_TALK = {
    "en": """agree agreed alright amazing anyone awesome bravo bruh cheers close congrats correct
        damn dang darn done dunno evening exactly fair fine good goodbye gosh gotcha great hello
        hiya howdy hurray indeed lovely lucky maybe morning night nope ouch perfect phew please
        ready really right same sure sweet thanks totally true unlucky wait welcome welp what whoa
        whoops woah wrong yeah yikes""",
    "de": """achso bitte danke doch echt egal genau gerne glück hallo hoppla jawohl klar klasse
        knapp krass leider mist moin morgen nacht nein prima richtig schade schön servus sicher
        stimmt super toll tschüss warte warum wieso wirklich""",
    "es": """adiós ánimo bien bravo buenas bueno casi chao cierto claro correcto dale espera exacto
        genial gracias guay hola igual jaja jajaja jajajaja jeje listo ojalá perdón perfecto quizá
        quizás vale vamos vaya venga verdad""",
    "fr": """attends bien bisous bonjour bonsoir bravo coucou désolé désolée dommage exact
        génial grave hello joli merci mince nickel ouais oups pardon pareil parfait pourquoi presque
        quoi salut sérieux super voilà vrai vraiment""",
    "nl": """bedankt bijna dank dankje doei echt goed hallo helaas jammer jawel juist klopt
        lekker leuk mooi oeps precies prima super waarom wacht welkom zeker""",
    "pl": """brawo cześć dobra dobranoc dobrze dzięki dziękuję ekstra fajnie hejka jasne może pewnie
        prawda prawie proszę racja serio siema spoko super szkoda świetnie witam właśnie zgoda""",
    "pt": """beleza bora certo claro concordo desculpa eita espera exato isso kkkk kkkkk kkkkkk
        nossa obrigada obrigado ótimo parabéns perfeito pronto quase rsrs sério show talvez tchau
        valeu verdade legal""",
    "ru": """ахах ахаха блин браво верно давай жаль здорово извини класс конечно круто ладно молодец
        окей отлично пока понятно почти правда привет прости согласен спасибо супер точно хаха
        хорошо""",
    "sv": """absolut bravo exakt förlåt grattis grymt hallå hejdå hejsan hoppsan japp jaha kanske
        nepp nästan okej precis sant snyggt super synd tack tjena toppen varför visst vänta""",
    "tr": """aferin aynen belki bence bravo doğru evet eyvallah günaydın güzel haklısın harika hayır
        merhaba naber neden pardon peki sağol selam süper tabii tamam tebrik""",
    "uk": """ахах ахаха браво вибач вітаю гаразд давай добре дякую звісно згоден клас круто майже
        молодець окей правда привіт супер точно хаха чудово шкода""",
}


def single_word(text: str) -> str | None:
    """Return the word in a message that has only punctuation, formatting and emoji around it."""
    if len(text) > _LONGEST_GUESS:
        return None
    word, found = unicodedata.normalize("NFC", _CUSTOM_EMOJI.sub(" ", text)), 1
    while found:
        word, found = _FORMATTED.subn(r"\2", word)
    while word and (word[0] in _OPENING_MARKS or _is_emoji_or_space(word[0])):
        word = word[1:]
    while word and (unicodedata.category(word[-1])[0] == "P" or _is_emoji_or_space(word[-1])):
        word = word[:-1]
    return word if word.isalpha() else None


def is_talk(word: str, language: Language) -> bool:
    """Return whether a folded word is an everyday reply."""
    return word in _talk(language)


@cache
def _talk(language: Language) -> frozenset[str]:
    return frozenset(language.fold(f"{_TALK_ANYWHERE} {_TALK.get(language.code, '')}").split())


def _is_emoji_or_space(character: str) -> bool:
    # An emoji is made of symbols, skin tones, joiners and a selector.
    is_emoji = unicodedata.category(character) in ("So", "Sk", "Cf") or character == "\ufe0f"
    return is_emoji or character.isspace()
