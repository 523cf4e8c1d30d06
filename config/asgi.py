import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

from games.serving.proxies import behind_proxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_pages = get_asgi_application()

# Models load only once Django is set up.
from games.serving.lifespan import WithBackgroundWork  # noqa: E402
from games.web.urls import sockets  # noqa: E402

application = WithBackgroundWork(
    behind_proxies(ProtocolTypeRouter({"http": _pages, "websocket": URLRouter(sockets)}))
)
