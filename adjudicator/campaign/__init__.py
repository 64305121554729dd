"""The use cases. Each joins the pure rules to the ledger, the folder and the mail."""
