CARD = "card"  # a live reply, whose subject is its day
