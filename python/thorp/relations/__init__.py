"""Who thinks what of whom, as a graph and as a picture."""
