"""A 503 for the pages that reach the database from their own thread, as the admin's do."""

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.tables.storage import failures
from games.web.guards.cookies import problem


class StorageOutages(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Error) and not failures.is_the_statements_own(exception):
            return problem(request, failures.refusal(exception))
        return None
