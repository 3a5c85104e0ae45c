"""Everything that is read from disk goes through here."""
