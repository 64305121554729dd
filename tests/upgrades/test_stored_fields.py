"""A stored field that nothing reads is an error, at any depth."""

import json
from dataclasses import dataclass, field

import pytest
from pydantic import BaseModel

from adjudicator.campaign import codec
from adjudicator.rulesets.banners.orders import ORDERS


class Purse(BaseModel):
    gold: int = 0


@dataclass
class Realm:
    purses: tuple[Purse, ...] = ()
    score: int = field(default=0, init=False)


@dataclass
class State:
    realms: dict[str, Realm | None]


@pytest.mark.parametrize(
    "stored",
    [
        {"realms": {}, "coin": 0},
        {"realms": {"Ann": {"coin": 1}}},
        {"realms": {"Ann": {"purses": [{"gold": 1}, {"coin": None}]}}},
    ],
)
def test_in_a_state(stored):
    with pytest.raises(codec.UnreadField, match='"coin"'):
        codec.decode(State, stored)


def test_a_field_added_since_or_worked_out_is_no_error():
    stored = {"realms": {"Ann": {"purses": [{}], "score": 0}}}
    assert codec.decode(State, stored) == State({"Ann": Realm((Purse(),))})


@pytest.mark.parametrize(
    "stored",
    [
        {"coin": 1},
        {"orders": [["coin", {}]]},
        {"orders": [["move", {"banner": "Host", "path": ["Ashford"], "coin": 1}]]},
        {"refused": [{"key": "", "subject": "", "order": "", "reason": "", "coin": 1}]},
    ],
)
def test_in_a_document(stored):
    with pytest.raises(codec.UnreadField, match='"coin"'):
        codec.decode_document(json.dumps({"orders": [], "refused": []} | stored), ORDERS)
