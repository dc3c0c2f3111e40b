"""Changes to a designer's files. Each rewrites its own span, and keeps every other byte."""
