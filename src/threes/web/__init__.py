"""The web table: a server for everyone's phones, and the page that it hands them."""
