"""Names that players choose."""

import pytest

from adjudicator.core.problems import Refusal
from adjudicator.documents.ambiguous_names import unambiguous_name

TAKEN = {"Oakvale": "a territory", "Karn Dural": "another player"}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u201cThe  Dawn Legion\u201d", "The Dawn Legion"),
        ("Grom\u2019s Boyz", "Grom's Boyz"),
        ("St. Ives-on-Sea", "St. Ives-on-Sea"),
        ("Sk\u00e5ne 9", "Sk\u00e5ne 9"),
        ("Duchy of Oakvale", "Duchy of Oakvale"),
    ],
)
def test_a_clear_name_is_tidied_and_kept(typed, kept):
    assert unambiguous_name(typed, TAKEN) == kept


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("OAK VALE", "is already the name of a territory"),
        ("The Oakvales", "is too like the name of a territory"),
        ("karn-dural", "is already the name of another player"),
        ("Hold", "means something else"),
        ("nobody", "means something else"),
        ("the GM", "means something else"),
        ("1.2", "means something else"),
        ("Road to Ruin", 'The "to" in'),
        ("Red, White", "will not do"),
        ("<b>Red</b>", "will not do"),
        ("../red", "will not do"),
        ("--force", "will not do"),
        ("", "will not do"),
        ("R" * 41, "will not do"),
    ],
)
def test_an_ambiguous_name_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        unambiguous_name(typed, TAKEN)
