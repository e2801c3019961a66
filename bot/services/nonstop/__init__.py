"""This package runs nonstop channels, which always have a shared board to guess on."""
