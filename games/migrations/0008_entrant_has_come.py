from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_person_receipts"),
    ]

    operations = [
        migrations.AddField(
            model_name="entrant",
            name="has_come",
            field=models.BooleanField(default=False, help_text="A device of theirs has been here."),
        ),
    ]
