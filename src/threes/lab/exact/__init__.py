"""Two-seat games between fixed strategies, summed over every roll with no sampling."""
