"""The solver, and the hints and reviews that are built on it.

Every module but `report` imports numpy.
"""
