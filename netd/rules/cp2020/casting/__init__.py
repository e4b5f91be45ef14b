"""Running a program: its targets, its roll, and the registry of its effects."""
