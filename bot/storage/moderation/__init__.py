"""This package stores the audit log, and the evidence that a player may be cheating."""
