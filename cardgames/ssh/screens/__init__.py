"""The screens that only a host's guests see."""
