"""What any page needs. Knows neither players nor games."""
