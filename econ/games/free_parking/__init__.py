"""Free Parking, the card game: minutes on a meter buy points, and an empty meter invites a fine."""
