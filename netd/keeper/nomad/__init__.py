"""A Net on several machines under Nomad: the job, its API, and where each node is placed."""
