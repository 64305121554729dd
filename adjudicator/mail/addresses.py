"""The spellings of an email address that reach one mailbox."""


def mailbox_of(address: str) -> str:
    """`ann+judge@` is `ann@` almost everywhere, and Gmail pays no heed to dots either."""
    name, _, domain = address.lower().partition("@")
    name = name.partition("+")[0]
    if domain in ("gmail.com", "googlemail.com"):
        return f"{name.replace('.', '')}@gmail.com"
    return f"{name}@{domain}"
