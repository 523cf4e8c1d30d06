from django.apps import AppConfig, apps
from django.core import checks

from games import discovery


class FrameworkConfig(AppConfig):
    name = "games"
    verbose_name = "Kitchen Table"

    def ready(self) -> None:
        self.complaints = discovery.gather_games(apps)
        checks.register(discovery.check_games, "games")
        # They have models, which load only now.
        from games.gatherings import listening as gatherings
        from games.people import listening

        listening.begin()
        gatherings.begin()
