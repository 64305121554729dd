"""What the judge writes to people: letters, notices, reports and the site."""
