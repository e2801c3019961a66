"""This package reads New York Times Wordle results from chat messages and spreadsheets.

It keeps none of the chat's text.
"""
