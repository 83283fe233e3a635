"""For whoever runs a site: logs, metrics, checks, moderation and clearing away."""
