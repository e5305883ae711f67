"""The shipyard: browsing, designing, importing and printing ships and launches."""
