"""A spec: from what is written, in a file or as flags, to a `Spec` with every name resolved."""
