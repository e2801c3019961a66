"""This package imitates Discord on 127.0.0.1, and starts processes that connect to it."""
