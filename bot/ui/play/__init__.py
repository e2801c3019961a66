"""This package has the boards, and the screens that lead to them."""
