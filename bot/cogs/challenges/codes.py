CHALLENGE = "challenge"  # a kind of contest
