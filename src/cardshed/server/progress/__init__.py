"""What follows an account from device to device: solo matches and settings."""
