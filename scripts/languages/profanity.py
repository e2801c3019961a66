"""Offensive words, found with model-written patterns and glin-profanity's lists.

The patterns match too much, so on their own they only keep a word out of the answers.
"""

import re

from bot.engine.languages import LANGUAGES

from . import sources

_EVERY_LANGUAGE = (
    "porn.* nazi.* dildo.* penis vagin.* sperm.* orgasm.* orgi[ae] incest.* p[ae]dofil.*"
)
_PATTERNS = {
    "en": r"\w*(fuck|shit|cunt|whore|bitch)\w* nigg.* fagg.* wank.* twat.* slut.* piss.* asshole.*",
    "es": "put[ao]s? puton mierd.* jod[ei].* coño cojon.* cabron.* maric[ao].* polla foll[aoe].* "
    "pendej.* ching.* verga culo caga.* pene semen ramera zorra sudaca cachond.*",
    "de": "fick.* fotze.* .*arsch(loch)? scheiss.* hure.* nutte.* wichs.* neger.* schlampe "
    "titte.* kack.* piss.* bums.* pimmel muschi tunte kanake",
    "fr": "pute putain merd.* encul.* salop.* connard connasse couill.* bite chier niquer "
    "negre.* pede branl.* foutre bougnoul.* gouine nichon petasse",
    "pt": "put[ao] putaria merd.* caralh.* fod[aei].* b[ou]ceta porra viado cag[au].* punhet.* "
    "piroca xoxota cuzao estupr.* crioulo",
    "nl": "kut.* neuk.* hoer(en)? kloot.* neger.* flikker lullen tiet(en)? slet stront schijt.*",
    "pl": ".*kurw.* c?huj.* .*jeb[ain].* .*pierd.* pizd.* cip[ak].* dup[aek].* gówn.* kutas.* "
    "dziwk.* cwel.* ciota murzyn.*",
    "sv": "fitt.* knull.* hora kuk(en|ar)? neger.* skit.* röv(hål)? runk.* bög.* blatte slyna",
    "tr": "orospu.* sik(i[şkm]|me|tir|er).* amcık.* yarr?ak.* göt(ü|lek|veren)? ibne.* kahpe.* "
    "kaltak.* pezevenk taşş?ak.* puşt.* fahişe yavşak",
    "ru": ".*ху[йеяи].* .*пизд.* бля[дт].* (за|на|вы|у|по)?еб[аелну].* сук[аи] сучк.* муда[кч].* "
    "пид[оа]р.* жоп.* г[оа]вн.* шлюх.* дроч.* залуп.* жид хохол негр оргия",
    "uk": ".*ху[йїяє].* .*пизд.* бля[дт].* .*їб[ау].* сук[аи] сучк.* мудак.* підор.* жоп.* "
    "гівн.* лайно курв.* срак.* жид хохол кацап москаль негр оргія повія",
}


def may_be_offensive(code: str, word: str) -> bool:
    """Return whether either the patterns or glin-profanity's list has the word."""
    return word.lower() in sources.profanity(code) or matches(code, word)


def obscene(code: str) -> set[str]:
    """Return the words that the patterns and glin-profanity agree on, folded.

    Each of them alone includes innocent words.
    """
    return {LANGUAGES[code].fold(word) for word in sources.profanity(code) if matches(code, word)}


def matches(code: str, word: str) -> bool:
    pattern = f"{_EVERY_LANGUAGE} {_PATTERNS[code]}".replace(" ", "|")
    return bool(re.fullmatch(pattern, LANGUAGES[code].fold(word)))
