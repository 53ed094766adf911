"""The presenters that only a host's guests need. Playing alone never loads them."""
