"""Web Push: who is subscribed, what waits in the outbox, and sending it."""
