"""What a runner does in the Net, and how a system notices them and recovers."""
