from django.apps.registry import Apps
from django.db import migrations

from games.people import results


def record_results(apps: Apps, schema_editor: object) -> None:
    results.record_missing(apps)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_people")]

    operations = [migrations.RunPython(record_results, migrations.RunPython.noop)]
