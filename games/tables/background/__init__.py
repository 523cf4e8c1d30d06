"""What the server does at tables unasked: bots, clocks, live phases and purging."""
