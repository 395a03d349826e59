"""The contagion lab, and the page that shows a cascade with no kernel."""
