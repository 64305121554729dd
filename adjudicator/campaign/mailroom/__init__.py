"""Mail in and out: from the mailbox to orders in force, and from the outbox to its readers."""
