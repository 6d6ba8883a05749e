"""The shelf of dreams: finding, reading and deleting them, their versions, and backups."""
