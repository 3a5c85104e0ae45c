"""Assets (materials, edges and sprites): loading them, and baking their cels."""
