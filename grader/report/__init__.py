"""Results as people read them: in a terminal, as a student's page, and as the class page."""
