"""The invitation that the GM pastes into the club's chat, and who has answered it."""

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.joining.joiners import places_taken, roster_of
from adjudicator.campaign.settings.config import Config
from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.ledger.joiners import Joiner


@frozen
class ListedJoiner:
    """A joiner as anyone may know them. Whatever they have not chosen is None."""

    realm: str | None
    player: str | None
    email: str
    army: str | None
    list_points: int | None


@frozen
class Invited:
    code: str
    places: int
    places_taken: int
    text: str
    joiners: list[ListedJoiner]


def invited(campaign: Campaign) -> Invited | None:
    """None unless players may still join."""
    config = campaign.config
    if not (config.invitation and config.inviting):
        return None
    code, places = config.invitation.code, config.invitation.places
    joiners = list(map(_listed, campaign.ledger.joiners.all()))
    return Invited(code, places, places_taken(campaign), invitation_text(config), joiners)


def _listed(joiner: Joiner) -> ListedJoiner:
    points = roster.points if (roster := roster_of(joiner)) else None
    realm, person, army = (text or None for text in (joiner.realm, joiner.person, joiner.army))
    return ListedJoiner(realm, person, joiner.address, army, points)


def army_choices(config: Config) -> tuple[str, list[str]]:
    """The game's word for a sort of army, and all that there are, if there is a list of them."""
    initializer = config.game.initializer()
    armies = initializer.armies and initializer.armies_in(config.setup)
    if armies is None:
        return "army", []
    return armies.what.split()[-1], sorted({armies.find(name) for name in armies.spellings})


def invitation_text(config: Config) -> str:
    """Paragraphs are not wrapped, since a chat wraps them. The blanks can be sent as they are."""
    assert config.invitation
    word, armies = army_choices(config)
    where = config.mail.address if config.mail else "the GM"
    notes = [
        'Only the first line is needed. "realm" is what you call your side.',
        f"Your {word} may be {listed(armies, 'or')}." if armies else "Any army may play.",
    ]
    if importer := config.game.initializer().importer:
        most = importer.starting_points(config.setup)
        notes.append(f"Attach or paste an army list of up to {most:,} points, if you have one.")
    return "\n".join(
        [
            f"Join our campaign, {config.name}! There are {config.invitation.places} places. "
            f"Email this to {where}:",
            f"\njoin: {config.invitation.code}\nname:\nrealm:\n{word}:\n",
            " ".join(notes),
        ]
    )
