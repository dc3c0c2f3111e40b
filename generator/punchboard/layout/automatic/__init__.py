"""The layout of a component that names none."""
