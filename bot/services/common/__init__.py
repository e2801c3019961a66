"""What every feature needs: who is asking, days, keys and pages."""
