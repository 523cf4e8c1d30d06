"""Who somebody is beyond one table: their devices, their results and their notifications."""
