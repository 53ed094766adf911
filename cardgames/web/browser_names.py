"""A short name for a browser, by which its person can tell it from their others."""

_BROWSERS = {
    "WhatsApp": "WhatsApp",
    "Instagram": "Instagram",
    "FBA": "Messenger",
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def browser_name(user_agent: str) -> str:
    """Each browser claims to be the older ones too, so the first that is found counts."""
    found = (
        next((name for sign, name in names.items() if sign in user_agent), None)
        for names in (_SYSTEMS, _BROWSERS)
    )
    return ", ".join(filter(None, found))
