from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_results_of_finished_tables"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tv",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "digest",
                    models.CharField(help_text="Of the TV's cookie.", max_length=64, unique=True),
                ),
                ("code", models.CharField(max_length=6, unique=True)),
                ("address", models.CharField(blank=True, max_length=64)),
                ("expires_at", models.FloatField()),
                (
                    "follows",
                    models.CharField(blank=True, help_text="The scanning browser.", max_length=64),
                ),
                (
                    "place",
                    models.CharField(blank=True, help_text="A table or a gathering.", max_length=6),
                ),
                (
                    "known",
                    models.JSONField(
                        default=list, help_text="Where that browser was when last looked."
                    ),
                ),
            ],
        ),
    ]
