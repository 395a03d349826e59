"""Pictures of two timelines, and of many games. Each is lettered to be read from the back of a room."""
