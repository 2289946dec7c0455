"""What the worker drives, and the frames that it sends back. No Qt here."""
