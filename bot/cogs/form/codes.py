FORM = "form"  # a ladder
COUNT_FORM = "count form"  # a job
