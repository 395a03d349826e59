"""Pages that step through figures in any browser, with no kernel and no network."""
