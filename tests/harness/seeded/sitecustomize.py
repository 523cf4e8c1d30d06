"""Python runs this in each process of a test's server, the bots' workers included."""

from seeded_chance import install

install()
