"""The offer of notifications. `alerts.js` does the browser's part, and `alerts.css` hides it."""

from collections.abc import Iterator
from functools import partial

from cardgames.host.errors import Refused
from cardgames.host.notifier import CANNOT_NOTIFY
from cardgames.host.people.person import Device
from cardgames.host.people.subscription import Subscription
from cardgames.language import msg, term
from cardgames.web.nodes import Child, Fields, button, form, h
from cardgames.web.pages.page import SessionState

_TURN_ON = term("button", "Turn on notifications")
_TURN_OFF = term("button", "Turn off notifications")
_ABOUT = msg("This device tells you when it is your turn and you are away.")
_NOT_ALLOWED = msg("Notifications are not allowed. Allow them in this device's settings.")
_HOME_SCREEN = msg(
    'For notifications, tap "Share" and then "Add to Home Screen". Open the game from there.'
    " You may need your rejoin code."
)


def notification_offer(session: SessionState) -> Iterator[Child]:
    device, key = session.visit.device, session.host.notifier.key_for(session.visit)
    if not (device and key):
        return
    if device.subscription:
        turn_off = partial(_turn_off, session, device)
        yield button(".entry", "notifications off", turn_off, h("b", _TURN_OFF), data_push_off="")
        return
    # The form takes the press, once the script has the browser's subscription to send with it.
    words = h("b", _TURN_ON), h("small", _ABOUT)
    ask = h("button.entry", *words, type="button", data_push_key=key)
    yield form(".push-offer", "notifications on", partial(_turn_on, session), ask)
    yield h("small.push-advice", _HOME_SCREEN)


def _turn_on(session: SessionState, fields: Fields) -> None:
    if problem := fields.get("problem"):
        raise Refused(_NOT_ALLOWED if problem == "permission" else CANNOT_NOTIFY)
    endpoint, public_key, secret = (fields.get(one, "") for one in ("endpoint", "p256dh", "auth"))
    subscription = Subscription(endpoint, public_key, secret, session.language.code)
    session.host.notifier.subscribe(session.visit, subscription)
    session.confirm(msg("Notifications are on."))


def _turn_off(session: SessionState, device: Device) -> None:
    session.host.notifier.unsubscribe(device)
    session.confirm(msg("Notifications are off."))
