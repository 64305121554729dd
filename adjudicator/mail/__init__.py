"""IMAP, SMTP, finding the document in a message, and composing. It knows no campaign."""
