"""Serving the notebooks: JupyterLab to work in, and Voila to present."""
