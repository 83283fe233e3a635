"""Solo play as one stateless function, run by the browser and by the server alike."""
