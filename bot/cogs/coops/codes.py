COOP = "coop"  # a kind of contest
