"""The bots. `foresight` is `sharp`; the rest go by rules of thumb. None keeps a memory."""
