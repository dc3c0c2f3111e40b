"""The answers to messages that only look. Each is a function of the session and a message."""
