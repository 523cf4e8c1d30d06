from django.apps import AppConfig


class UndrawnConfig(AppConfig):
    name = "tests.load.undrawn"

    def ready(self):
        from games.web.render import screens

        screens.AFTER_A_MOVE = ()
