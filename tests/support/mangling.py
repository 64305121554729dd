"""Seeded damage to a message, for the property test and the fuzzing run."""

PIECES = [
    *(bytes([byte]) for byte in b"\n\r\t\0\xff :-#>[]{}\"'*&|,"),
    *(b"\n" + line for line in (b"letter:", b"letter to all:", b"move:", b"- ", b"  if:", b"--")),
    *(b"\n# begin orders\n", b"\n# end orders\n", b"\ncheck\n", b"=C2=A0", b"<blockquote>"),
]


def mangled(raw, chance):
    for _ in range(chance.randint(1, 8)):
        at = chance.randrange(len(raw))
        raw = raw[:at] + chance.choice(PIECES) + raw[at + chance.choice([0, 0, 1, 12]) :]
    return raw
