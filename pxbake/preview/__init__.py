"""The live page and its server. Every pixel on the page is baked here, by the code that the commands use."""
