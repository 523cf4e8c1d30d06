from pathlib import Path

from config import environment, storage

_HERE = Path(__file__).resolve().parent
# A wheel carries the shared templates and static files inside this package.
_ASSETS = _HERE.parent if (_HERE.parent / "manage.py").exists() else _HERE / "_assets"

DATA_FOLDER = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_FOLDER)
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
BEHIND_TUNNEL = False  # `serve --share` sets it, and changes the settings that name our address.
INVITE_ADDRESS = environment.given("KITCHENTABLE_ADDRESS")
IN_CONTAINER = bool(environment.given("KITCHENTABLE_CONTAINER"))
BOT_PACE = environment.seconds("KITCHENTABLE_BOT_PACE", 1.5)
AWAY_AFTER = environment.seconds("KITCHENTABLE_AWAY_AFTER", 30)
PATIENCE = max(1.0, environment.seconds("KITCHENTABLE_PATIENCE", 10))
PUSH_ORIGINS = environment.push_origins()
RATE_LIMITS = environment.is_on("KITCHENTABLE_RATE_LIMITS")
METRICS_TOKEN = environment.given("KITCHENTABLE_METRICS_TOKEN")
BACKUP_FOLDER = environment.backup_folder(DATA_FOLDER)
BACKUPS_KEPT = environment.count("KITCHENTABLE_BACKUPS_KEPT", 7)

DEBUG = False
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3_000  # A list of 500 names is corrected in one form.
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

# Django's settings cannot tell the public address from one on the home network, where devices
# use plain http. So `public_address` checks the host, redirects, and unmarks cookies at home.
ALLOWED_HOSTS = ["*"]
SECURE_REDIRECT_EXEMPT = [".*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "games.web.guards.origins.form_refused"
if PUBLIC_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = True
    CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 30 * 86_400
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "games",  # Before Django's admin, whose templates it overrides.
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "gulogulo",
    "wowars",
    "lupos",
    "lonewolves",
    "insania",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "games.web.guards.middleware.content_security_policy",
    "games.web.guards.middleware.public_address",
    "games.web.assets.middleware.StaticFilesMiddleware",
    "games.web.guards.middleware.compress_text",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.web.guards.outages.StorageOutages",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {"environment": "games.web.render.jinja.environment"},
    },
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
]

DATABASES = {"default": storage.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = storage.channel_layers()

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0  # For a name without its hash, browsers must ask again after an upgrade.
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "games.web.assets.storage.HashedFiles"},
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("fr", "Français")]
LANGUAGE_COOKIE_AGE = 400 * 86_400
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # It prints a traceback for each second that Redis is away. The relay says it in a line.
        "channels_redis": {"level": "CRITICAL"},
    },
}
