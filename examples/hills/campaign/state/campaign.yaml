name: Three Hills
ruleset: hills
players:
  - {name: Ann, email: ann@example.org}
  - {name: Bob, email: bob@example.org}
