SEND_REMINDER = "send reminder"  # a job, whose subject is the reminder
# Outbox entries
REMINDER = "reminder"
REMINDER_TEST = "reminder test"  # the first DM, which shows whether DMs arrive
