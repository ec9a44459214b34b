"""How passwords are hashed."""

from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """OWASP's setting for Argon2id. A hash names its own setting, so older ones verify, and are renewed at sign-in."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
