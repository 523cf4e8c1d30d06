from games import plugin
from games.engine import N_
from games.i18n import _


class AcornsConfig(plugin.GameConfig):
    name = "acorns"
    title = "Acorns"
    tagline = N_("Gather acorns, but not the last one.")
    credit = N_("Made up for the tests.")
    min_age, minutes = 4, 2

    def prompt(self, scene):
        if not scene.legal:
            waiting = _("%(name)s is choosing.") % {"name": scene.names[scene.view.turn]}
            return plugin.Prompt(waiting, "acorn")
        secret = _("You have buried %(count)d.") % {"count": scene.view.buried[scene.seat]}
        return plugin.Prompt(_("Take some acorns."), "acorn", secret)

    def tell(self, event, names):
        return _("%(name)s takes %(count)d.") % {"name": names[event.seat], "count": event.count}
