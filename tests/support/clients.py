"""Replies in the shapes that mail programs give them.

Each takes the judge's letter, what the player types, and the changes that they make inside the
quote, as pairs of old and new text.
"""

import html
import textwrap
from email import policy
from email.message import EmailMessage
from itertools import count

JUDGE = "The Sundered Marches <judge@adjudicator.invalid>"
XALT = "xalt@example.org"

_serial = count()


def blank(sender=XALT, subject="Re: The Sundered Marches", **headers):
    message = EmailMessage(policy.SMTP)
    message["From"], message["To"], message["Subject"] = sender, JUDGE, subject
    message["Message-ID"] = f"<{next(_serial)}@example.org>"
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    return message


def plain(text, markup=None, **headers):
    message = blank(**headers)
    message.set_content(text, cte="quoted-printable")
    if markup:
        message.add_alternative(markup, subtype="html")
    return message


def html_only(markup):
    message = blank()
    message.set_content(markup, subtype="html", cte="base64")
    return message


def edited(text, edits):
    for old, new in edits:
        before, found, after = text.rpartition(old)
        assert found, old
        text = before + new + after
    return text


def marked(text):
    return "\n".join(f"> {line}".rstrip() for line in text.splitlines())


def divs(text):
    rows = (html.escape(line).replace("  ", "&nbsp; ") or "<br>" for line in text.splitlines())
    return "".join(f"<div>{row}</div>" for row in rows)


def hard_wrapped(text, width=75):
    def pieces(line):
        mark = "> " if line.startswith("> ") else ""
        options = {"break_on_hyphens": False, "break_long_words": False}
        return textwrap.wrap(line, width, subsequent_indent=mark, **options) or [""]

    return "\n".join(piece for line in text.splitlines() for piece in pieces(line))


def _body(letter, edits):
    """Editors see the rendered form, where the markup has each line in a tag of its own."""
    page = letter.html.partition("<body")[2].partition(">")[2].partition("</body>")[0]
    before, found, after = page.rpartition("<pre")
    if not edits or not found:
        return page
    form = html.escape(edited(letter.form, edits))
    return f"{before}<pre>{form}</pre>{after.partition('</pre>')[2]}"


def gmail(letter, typed="", edits=(), *, wrote=None, **headers):
    wrote = wrote or f"On Mon, 1 Mar 2027 at 12:00, {JUDGE.replace('<', '<' + chr(10))} wrote:"
    text = f"{typed}\n\n{wrote}\n\n{marked(edited(letter.text, edits))}\n>\n"
    markup = (
        f'<div dir="ltr">{divs(typed)}</div><br><div class="gmail_quote">'
        f'<div class="gmail_attr">{html.escape(wrote)}<br></div>'
        f'<blockquote class="gmail_quote">{_body(letter, edits)}</blockquote></div>'
    )
    return plain(hard_wrapped(text.replace("\n  ", "\n\xa0 ")), markup, **headers)


def _heading(letter, labels):
    values = JUDGE, "01 March 2027 12:00", f"Xalt <{XALT}>", letter.subject
    return "\n".join(f"{label}: {value}" for label, value in zip(labels, values, strict=True))


def outlook(letter, typed="", edits=(), labels=("From", "Sent", "To", "Subject")):
    """The desktop program, whose plain part has a blank line after every line."""
    doubled = [text.replace("\n", "\n\n") for text in (typed, edited(letter.text, edits))]
    text = f"{doubled[0]}\n\n\xa0\n\n{_heading(letter, labels)}\n\n\xa0\n\n{doubled[1]}"
    rows = (html.escape(line).replace("  ", "&nbsp; ") or "&nbsp;" for line in typed.split("\n"))
    markup = (
        "<html><head><style>p.MsoNormal {margin:0cm}</style></head><body><div class=WordSection1>"
        + "".join(f"<p class=MsoNormal>{row}<o:p></o:p></p>" for row in rows)
        + f"<div>{divs(_heading(letter, labels))}</div>{_body(letter, edits)}</div></body></html>"
    )
    message = blank()
    message.set_content(text.encode("cp1252", "replace"), "text", "plain", cte="base64")
    message.set_param("charset", "iso-8859-1")
    message.add_alternative(markup, subtype="html")
    return message


def outlook_in_german(letter, typed="", edits=()):
    return outlook(letter, typed, edits, ("Von", "Gesendet", "An", "Betreff"))


def outlook_on_a_phone(letter, typed="", edits=(), below=""):
    heading = _heading(letter, ("De ", "Envoyé ", "À ", "Objet "))
    quote = edited(letter.text, edits)
    return plain(f"{typed}\n\nGet Outlook for iOS\n{'_' * 32}\n{heading}\n\n{quote}\n{below}")


def iphone(letter, typed="", edits=()):
    """HTML only, with the attribution inside the quote."""
    wrote = html.escape(f"On 1 Mar 2027, at 12:00, {JUDGE} wrote:")
    return html_only(
        f'<html><body dir="auto">{divs(typed)}<br><div dir="ltr">Sent from my iPhone</div>'
        f'<div dir="ltr"><br><blockquote type="cite">{wrote}<br><br></blockquote></div>'
        f'<blockquote type="cite"><div dir="ltr">\ufeff{_body(letter, edits)}</div></blockquote>'
    )


def apple_mail(letter, typed="", edits=()):
    """A picture dropped into the text splits it in two."""
    message = plain("Here is a picture of the army.\n")
    message.add_attachment(b"\x89PNG", "image", "png", filename="army.png", disposition="inline")
    quote = marked(f"On 1 Mar 2027, at 12:00, {JUDGE} wrote:\n\n{edited(letter.text, edits)}")
    message.add_attachment(f"\n{typed}\n\n{quote}\n", disposition="inline")
    return message


def thunderbird(letter, typed="", edits=()):
    """Flowed, and written below the quote."""
    quote = marked(edited(letter.text, edits))
    rows = [f"On 01/03/2027 12:00, {JUDGE.partition(' <')[0]} wrote:", quote, ""]
    for line in typed.split("\n"):
        flowed = textwrap.wrap(line, 40, drop_whitespace=False, break_on_hyphens=False) or [""]
        flowed = [f"{piece.rstrip()} " for piece in flowed[:-1]] + flowed[-1:]
        rows += [f" {flowed[0]}" if line.startswith(" ") else flowed[0]]
        rows += [piece.lstrip() for piece in flowed[1:]]
    message = plain("\n".join([*rows, "", "-- ", "Bob", "Tel: 01632 960123"]))
    message.set_param("format", "flowed")
    return message


def android(letter, typed="", edits=()):
    """Its keyboard capitalises each line, and its plain part loses every line break."""
    typed = "\n".join(line.strip()[:1].upper() + line.strip()[1:] for line in typed.split("\n"))
    head = f"-------- Original message --------\n{_heading(letter, ('From', 'Date', 'To', 'Re'))}"
    text = f"{typed}\nSent from my Galaxy\n{head}\n{edited(letter.text, edits)}"
    markup = divs(f"{typed}\n\nSent from my Galaxy\n\n{head}\n") + _body(letter, edits)
    return plain(text.replace("\n", ""), markup)


def yahoo(letter, typed="", edits=()):
    """An attribution, and no quote marks."""
    wrote = f"    On Monday, 1 March 2027 at 12:00:00 GMT, {JUDGE} wrote:  "
    return plain(f" {typed}\n\n{wrote}\n \n {edited(letter.text, edits)}")


def bare(letter, typed="", edits=()):
    """Nothing at all shows where the quote begins."""
    return plain(f"{typed}\n\n{edited(letter.text, edits)}")


CLIENTS = [
    gmail,
    outlook,
    outlook_in_german,
    outlook_on_a_phone,
    iphone,
    apple_mail,
    thunderbird,
    android,
    yahoo,
    bare,
]
