"""What a player feels, in real browsers, with release 1.0 and today's code side by side."""
