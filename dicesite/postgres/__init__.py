"""Django's PostgreSQL backend, with a cheaper check of an open connection."""
