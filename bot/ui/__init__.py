"""This package has each feature's screens, and the actions that their buttons call."""
