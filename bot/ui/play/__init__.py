"""Boards, and the panels that lead to them."""
