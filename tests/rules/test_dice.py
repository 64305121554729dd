"""A die is the standard HMAC of its seed and label, so anyone can roll it again."""

import hmac

import pytest

from adjudicator.core.dice import Dice


@pytest.mark.parametrize("length", [0, 1, 32, 63, 64, 65, 200])
def test_a_die_is_hmac_sha256_for_a_seed_of_any_length(length):
    seed = bytes(range(length))
    digests = (hmac.digest(seed, f"raid/Éowyn#{index}".encode(), "sha256") for index in range(3))
    expected = tuple(int.from_bytes(digest) % 2**64 + 1 for digest in digests)
    assert Dice(seed).roll("raid/Éowyn", 3, 2**64).faces == expected
