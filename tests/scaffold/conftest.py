from support.workplace import workplace  # noqa: F401 - a fixture that every test here uses
