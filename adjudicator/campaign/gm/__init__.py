"""The GM's tools: rollback, preview, seat changes, backups and spreadsheets."""
