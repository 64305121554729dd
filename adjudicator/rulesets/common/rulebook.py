"""The parts of a rulebook that every ruleset has, as templates/site/book.j2 reads them."""

from pydantic import BaseModel

from adjudicator.core.ruleset import Json


def settings(rules: BaseModel) -> Json:
    """`rules` has each value by its name, and `settings` has them all again with their meanings."""
    fields = {name: field for name, field in type(rules).model_fields.items() if field.description}
    return {
        "rules": {name: getattr(rules, name) for name in fields},
        "settings": [
            {
                "name": name.replace("_", " "),
                "value": getattr(rules, name),
                "usual": field.default,
                "meaning": field.description,
            }
            for name, field in fields.items()
        ],
    }
