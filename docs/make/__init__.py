"""`make docs`: writes the generated pages, runs every example, and bakes every picture."""
