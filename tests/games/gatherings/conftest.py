from tests.games.admin.conftest import admin, shared_server
from tests.games.people.conftest import visitor

__all__ = ["admin", "shared_server", "visitor"]
