"""Making prep: checking it, painting it, generating it and importing it."""
