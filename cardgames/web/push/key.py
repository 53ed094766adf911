"""The key by which the push services know this host (VAPID, RFC 8292)."""

from base64 import urlsafe_b64encode
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from cardgames.storage.files import read_bytes, write_atomically

_MAX_BYTES = 1 << 12


class PushKey:
    """The key in a file, which is made if there is none. `public` is as a browser takes it."""

    def __init__(self, path: Path) -> None:
        """Raises OSError, or ValueError if the file is damaged."""
        self.is_new = not path.exists()
        if self.is_new:
            write_atomically(path, _new_key())
        try:
            key = serialization.load_pem_private_key(read_bytes(path, _MAX_BYTES), None)
        except (TypeError, ValueError):
            key = None
        if not (isinstance(key, ec.EllipticCurvePrivateKey) and key.curve.name == "secp256r1"):
            raise ValueError("it is damaged, so delete it")
        self.private = key
        point = key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.public = urlsafe_b64encode(point).decode().rstrip("=")


def _new_key() -> bytes:
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
