from django.apps import AppConfig, apps
from django.core import checks

from games import discovery


class FrameworkConfig(AppConfig):
    name = "games"
    verbose_name = "Kitchen Table"

    def ready(self) -> None:
        self.complaints = discovery.gather_games(apps)
        checks.register(discovery.check_games, "games")
        from games.people import listening  # It has models, which load only now.

        listening.begin()
