"""Controls and views that several apps share."""
