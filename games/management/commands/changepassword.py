from django.contrib.auth.management.commands import changepassword


class Command(changepassword.Command):
    help = "Give an admin a new password."
