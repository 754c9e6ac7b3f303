"""Maps and floor plans of towns, which need matplotlib."""
