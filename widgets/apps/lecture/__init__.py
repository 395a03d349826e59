"""The lecture: its screens, and the one front end that shows them live and in an exported page."""
