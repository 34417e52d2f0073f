"""Model answers to every algorithm in the two lectures: plain numpy, a module a topic."""
