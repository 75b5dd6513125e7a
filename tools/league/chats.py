"""Group chats as apps give them, made up for tests and benchmarks."""

import io
import textwrap
import zipfile
from base64 import encodebytes
from collections.abc import Callable, Iterable, Mapping
from email.message import EmailMessage
from quopri import encodestring

from liarsdice.formats.daily_link import DailyLink, write_daily_link

PAGE = "https://dice.example/"


def message(link: DailyLink) -> str:
    """A shared result. What it claims is never read."""
    return (
        f"Liar's Dice {link.day}\n🏆 1st of 4 · Par 2nd\n🟩⬜🟥⬜🟩\n⬜🟥🟩⬜⬜\n"
        f"Skill 99 · Luck +4\n{PAGE}#{write_daily_link(link)}"
    )


def _quoted(text: str, width: int) -> str:
    lines = (part for line in text.splitlines() for part in textwrap.wrap(line, width))
    return "".join(f"> > {line}\n" for line in lines)


def _saved_email(name: str, text: str, encoding: str, encode: Callable[[bytes], bytes]) -> str:
    """As it stands in a mailbox."""
    head = "From a@mail.example Fri Dec 25 10:02:11 2026\n"
    head += f'From: "{name}" <a@mail.example>\nSubject: Re: Liar\'s Dice 2026-12-25\n'
    return f"{head}Content-Transfer-Encoding: {encoding}\n\n{encode(text.encode()).decode()}\n"


STYLES: dict[str, Callable[[str, str], str]] = {
    "whatsapp-iphone": lambda name, text: f"\u200e[25/12/2026, 10:02:11] {name}: {text}\r",
    "whatsapp-android": lambda name, text: f"12/25/26, 10:02\u202fAM - {name}: {text}",
    "whatsapp-german": lambda name, text: (
        f"25.12.26, 10:01 - {name} wurde hinzugefügt.\n25.12.26, 10:02 - {name}: {text}"
    ),
    "whatsapp-spanish": lambda name, text: f"[25-12-26, 10:02:11\u202fa.\xa0m.] {name}: {text}",
    "whatsapp-french": lambda name, text: (
        f"[25/12/2026 10:02:11] {name}\xa0: {text} \u200e<Ce message a été modifié>"
    ),
    "whatsapp-chinese": lambda name, text: f"2026/12/25 上午10:02 - {name}: {text}你们呢",
    "wechat": lambda name, text: f"{name} 2026-12-25 10:02\n{text}\n",
    "wechat-quote": lambda name, text: (
        f"{name}:\n{text}\n\n小明:\n「{name}\uff1a{text[:-12]}……」\n- - - - - - - -\n厉害\n"
    ),
    "telegram": lambda name, text: f"{name}, [25.12.2026 10:02]\n{text}\n",
    "telegram-json": lambda name, text: f'{{"from": "{name}", "text": "{ascii(text)[1:-1]}"}},',
    "telegram-html": lambda name, text: (
        f'<div class="from_name">{name}</div><div class="text">'
        + text.replace("'", "&apos;").replace("\n", "<br>").replace("/v1/", "/<wbr>v1/<wbr>")
        + "</div>"
    ),
    "imessage": lambda name, text: f"{name}:\n\t{text}\ufffc\nLoved “{text[:-12]}…”",
    "email-reply": lambda name, text: f"On Fri, {name} wrote:\n{_quoted(text, 23)}",
    "email-printable": lambda name, text: _saved_email(
        name,
        text.replace("\nhttp", " and here is the link to it: http"),
        "quoted-printable",
        encodestring,
    ),
    "email-base64": lambda name, text: _saved_email(name, text, "base64", encodebytes),
    "email-safe-links": lambda name, text: (
        text.replace(PAGE + "#", "https://safe.example/?url=x%23").replace("/v1/", "%2Fv1%2F")
        + "&data=05%7C"
    ),
}
"""Each writes one message, from its sender's name and its text."""


def chat(links: Iterable[DailyLink], style: str = "whatsapp-iphone", talk: int = 1) -> str:
    """Each result, followed by `talk` messages of something else."""
    write, lines = STYLES[style], []
    for link in links:
        lines.append(write(link.name, message(link)))
        lines += [write("Pat", "No way 😂 that was 100% luck, #day one of my comeback")] * talk
    return "\n".join(lines)


def zipped(members: Mapping[str, str | bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """An export with those files, after a photo."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in {"photo.jpg": b"\xff" * 99, **members}.items():
            archive.writestr(name, data)
    return file.getvalue()


def emailed(text: str, encoding: str) -> bytes:
    """A saved email that forwards one with that text and a picture."""
    mail, forwarded = EmailMessage(), EmailMessage()
    mail["Subject"] = "Fwd: Liar's Dice 2026-12-25"
    mail.set_content(text, cte=encoding)
    mail.add_attachment(b"#day/v1/ is no link in a picture", "image", "png")
    forwarded.add_attachment(mail)
    return forwarded.as_bytes().replace(b"\n", b"\r\n")
