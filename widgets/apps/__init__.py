"""Whole screens, each made of panels and figures."""
