"""What rulesets share: boards, battles on paper and on the table, and scenarios."""
