"""What the lessons of the course work out: small sums, arranged games and averages."""
