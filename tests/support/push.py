"""A stand-in on loopback for a push service and its browsers. It shares no code with the sender."""

import asyncio
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode

from aiohttp import web
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

_KEY = ec.derive_private_key(501, ec.SECP256R1())
_POINT = _KEY.public_key().public_bytes(
    serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
)
_SECRET = bytes(range(16))
KEYS = {
    "p256dh": urlsafe_b64encode(_POINT).decode().rstrip("="),
    "auth": urlsafe_b64encode(_SECRET).decode().rstrip("="),
}


def _decoded(text):
    return urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derived(length, salt, info, material):
    return HKDF(hashes.SHA256(), length, salt, info).derive(material)


def decrypted(body):
    """By RFC 8291."""
    salt, senders, sealed = body[:16], body[21:86], body[86:]
    shared = _KEY.exchange(ec.ECDH(), _public_key(senders))
    material = _derived(32, _SECRET, b"WebPush: info\0" + _POINT + senders, shared)
    key = _derived(16, salt, b"Content-Encoding: aes128gcm\0", material)
    nonce = _derived(12, salt, b"Content-Encoding: nonce\0", material)
    return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


def claims_in(authorization, public_key):
    """Raises InvalidSignature unless that key has signed them (RFC 8292)."""
    token = authorization.removeprefix("vapid t=").removesuffix(f",k={public_key}")
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
    _public_key(_decoded(public_key)).verify(
        encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    return json.loads(_decoded(signed.partition(".")[2]))


class PushService:
    """Use it in `async with`. It answers with `status`, as long as `answers` is set."""

    def __init__(self):
        self.status, self.requests, self.messages = 201, [], []
        self.answers = asyncio.Event()
        self.answers.set()

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._take))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.answers.set()
        await self._runner.cleanup()

    async def _take(self, request):
        self.requests.append(request)
        self.messages.append(decrypted(await request.read()))
        await self.answers.wait()
        return web.Response(status=self.status, headers={"Location": f"{self.origin}/elsewhere"})
