"""The lock: which tiles a spec has, and the place that each keeps for good."""
