"""Online tables.

`events`, `state`, `commands` and `schedule` are pure: they know no clock, database or socket.
`hall` joins them to those, and `timekeeper` does what falls due.
"""
