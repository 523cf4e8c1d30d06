import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_gatherings"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="guest",
            name="form_id",
        ),
        migrations.RemoveField(
            model_name="party",
            name="form_id",
        ),
        migrations.CreateModel(
            name="PersonReceipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "digest",
                    models.CharField(
                        help_text="Of its giver and its id.", max_length=64, unique=True
                    ),
                ),
                (
                    "request",
                    models.CharField(help_text="The digest of what was asked.", max_length=64),
                ),
                ("answer", models.CharField(blank=True, max_length=64)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="receipts",
                        to="games.person",
                    ),
                ),
            ],
        ),
    ]
