"""What the server tells a client, ready to show. The docstrings are published as the protocol."""
