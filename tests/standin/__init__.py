"""An imitation of Discord on 127.0.0.1, and processes that connect to it."""
