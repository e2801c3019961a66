"""The solver, and the hints and reviews built on it. Only `report` is free of numpy."""
