"""More people than one table seats: parties and tournaments."""
