"""This package has the boards and the settings of nonstop channels."""
