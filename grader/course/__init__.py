"""What an instructor wrote: exercises, assignments and the reference."""
