"""Where whatever is built on people hears of a change to one, inside its transaction."""

from django.dispatch import Signal

renamed = Signal()
"""With `person`, who has the new name."""

merging = Signal()
"""With `kept` and `other`, before the other is gone. A receiver may refuse."""

forgetting = Signal()
"""With `person` and all their `names`, before anything else is removed."""

data_wanted = Signal()
"""With `person`. A receiver answers with what it holds about them, as a dict."""
