"""Expressions that run without a fault, and do not say what their author meant."""
