"""The plumbing that word files and history files share: text, rows and dates."""
