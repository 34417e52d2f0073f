"""What a learning management system hands out, and what it takes back."""
