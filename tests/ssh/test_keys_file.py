"""The keys file, read as sshd(8) describes it."""

import shutil
import subprocess
import time

import asyncssh
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from cardgames.ssh.keys_file import KeysFile


def fixed_key(number):
    """The same in every worker, since the tests' names hold it."""
    key = Ed25519PrivateKey.from_private_bytes(bytes([number]) * 32)
    pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return asyncssh.import_private_key(pem)


ANN, BO = fixed_key(1), fixed_key(2)
ANN_LINE, BO_LINE = (key.export_public_key().decode().strip() for key in (ANN, BO))
ANN_BLOCK = ANN.export_public_key("rfc4716").decode()
HERE = "192.0.2.1"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "keys"


def admits(keys, key, address):
    return keys.terms_for(key, address) is not None


def listing(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return KeysFile(path)


@pytest.mark.parametrize(
    "options",
    [
        'expiry-time="99991231"',
        'Expiry-Time="299901011200Z"',
        "expiry-time=29990101120000",
        'FROM="192.0.2.1"',
        "restrict,PTY",
        "no-X11-forwarding,no-port-forwarding,no-agent-forwarding,no-user-rc",
        f'command="echo \\"a, b\\" {BO_LINE}",environment="A=b",permitopen="x:1",tunnel="0"',
    ],
)
def test_options_that_are_met_or_harmless_admit(path, caplog, options):
    keys = listing(path, f"{options}\t{ANN_LINE} ann's \"own")
    assert (admits(keys, ANN, HERE), admits(keys, BO, HERE), caplog.messages) == (True, False, [])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ('expiry-time="20200101"', "has passed"),
        ('EXPIRY-TIME="202001011200Z",expiry-time="29990101"', "has passed"),
        ('expiry-time="2999-01-01"', "expiry-time value"),
        ('expiry-time="29991301"', "expiry-time value"),
        ('expiry-time=""', "expiry-time value"),
        ("from", "Missing value"),
        ("pty=yes", "Unexpected value"),
        ('form="192.0.2.1"', "'form' is not supported"),
        ('from="192.0.2.1/24"', "Invalid CIDR"),
        ('from="*,!192.0.2"', "not an address"),
        ('from="*,!*.example.org"', "not an address"),
        ('from="*"pty', "after quote"),
        ('from="*', "not of the form"),
        ('from="*", pty', "not of the form"),
        ("@revoked", "not supported"),
        ("cert-authority", "'cert-authority' is not supported"),
        ('principals="ann"', "'principals' is not supported"),
        ("verify-required", "'verify-required' is not supported"),
        ("no-touch-required", "'no-touch-required' is not supported"),
        ("ssh-ed25519 AAAA", "damaged"),
    ],
)
def test_a_line_in_doubt_admits_nobody_is_logged_once_and_stands_alone(
    path, caplog, options, words
):
    keys = listing(path, f"# family\n{options} {ANN_LINE}\n{BO_LINE}\n")
    assert (admits(keys, ANN, HERE), admits(keys, BO, HERE)) == (False, True)
    [logged] = caplog.messages
    assert logged.startswith(f"{path} line 2 ")
    assert words in logged


@pytest.mark.parametrize(
    ("patterns", "inside", "outside"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.10"),
        ("192.0.2.0/24", "::ffff:192.0.2.9", "2001:db8::1"),
        ("192.0.2.?", "::ffff:192.0.2.9", "192.0.2.10"),
        ("*,!192.0.2.*", "198.51.100.1", "::ffff:192.0.2.9"),
        ("!192.0.2.7, 192.0.2.0/24", "192.0.2.8", "192.0.2.7"),
        ("*, !192.0.2.7", "192.0.2.8", "192.0.2.7"),
        ("::ffff:192.0.2.1", "192.0.2.1", "192.0.2.2"),
        ("*,!::FFFF:192.0.2.*", "198.51.100.1", "192.0.2.1"),
        ("2001:DB8:0::/32", "2001:db8::1", "192.0.2.1"),
        ("fe80::*", "fe80::1%eth0", "::1"),
        ("home.example.org,192.0.2.1", "192.0.2.1", "192.0.2.2"),
        ("*", "::1", ""),
    ],
)
def test_from_compares_addresses(path, patterns, inside, outside):
    keys = listing(path, f'FROM="{patterns}" {ANN_LINE}')
    assert (admits(keys, ANN, inside), admits(keys, ANN, outside)) == (True, False)


@pytest.mark.parametrize("patterns", ["", "home.example.org", "localhost", "!198.51.100.1"])
def test_from_admits_nobody_whose_address_it_does_not_give(path, patterns):
    assert not admits(listing(path, f'from="{patterns}" {ANN_LINE}'), ANN, "127.0.0.1")


@pytest.mark.parametrize(
    ("options", "has_terminal"), [("restrict", False), ("No-Pty", False), ("restrict,pty", True)]
)
def test_a_key_may_be_denied_a_terminal(path, options, has_terminal):
    assert listing(path, f"{options} {ANN_LINE}").terms_for(ANN, HERE) == (has_terminal,)


def test_a_time_is_local_unless_it_ends_in_z(path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EET-2")
        patch.setattr(time, "time", lambda: 23 * 3600)
        time.tzset()
        keys = listing(path, f"expiry-time=19700102 {ANN_LINE}\nexpiry-time=19700102Z {BO_LINE}")
        found = admits(keys, ANN, HERE), admits(keys, BO, HERE)
    time.tzset()
    assert found == (False, True)


def test_a_key_expires_while_the_host_runs(path, caplog, monkeypatch):
    keys = listing(path, f'expiry-time="29990101" {ANN_LINE}')
    assert admits(keys, ANN, HERE)
    monkeypatch.setattr(time, "time", lambda: 4e10)
    assert not admits(keys, ANN, HERE)
    assert "line 1 admits nobody" in caplog.text


def test_any_line_that_lists_a_key_may_admit_it(path):
    keys = listing(path, f'from="198.51.100.1" {ANN_LINE}\nfrom="{HERE}" {ANN_LINE}')
    assert (admits(keys, ANN, HERE), admits(keys, ANN, "::1")) == (True, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "ann", [f"{ANN_LINE} päivi@koti", ANN_BLOCK.replace("\n", '\nComment: "pä\\\nivi"\n', 1)]
)
def test_a_file_reads_however_it_was_saved(path, caplog, ann, end, encoding):
    keys = listing(path, f"{ann}\n  {BO_LINE}".replace("\n", end), encoding)
    assert (admits(keys, ANN, HERE), admits(keys, BO, HERE), caplog.messages) == (True, True, [])


def test_a_comment_hides_its_whole_line(path):
    assert not admits(listing(path, f"# gone\u2028{ANN_LINE}\n{BO_LINE}"), ANN, HERE)


def test_a_block_cut_short_swallows_no_other_key(path, caplog):
    assert admits(listing(path, f"{ANN_BLOCK[:60]}\n{BO_LINE}"), BO, HERE)
    assert "line 1 admits nobody" in caplog.text


@pytest.mark.parametrize("form", ["private-openssh-new", "private", "public"])
def test_puttys_public_key_is_admitted_and_a_private_key_is_named(path, caplog, form):
    if not shutil.which("puttygen"):
        pytest.skip("needs puttygen")
    ANN.write_private_key(source := path.with_name("ann"))
    subprocess.run(["puttygen", source, "-O", form, "-o", path, "-C", "a b"], check=True)
    keys = listing(path, path.read_text() + BO_LINE)
    assert (admits(keys, ANN, HERE), admits(keys, BO, HERE)) == (form == "public", True)
    named = f"{path} line 1 admits nobody: it is a private key: keep it secret, list its public key"
    assert caplog.messages == ([] if form == "public" else [named])


def test_each_change_is_logged_once_and_a_lost_file_admits_nobody(path, caplog):
    keys = listing(path, ANN_LINE)
    for _ in range(2):
        path.write_text(f"oops\n{ANN_LINE}")
        assert [admits(keys, ANN, HERE), admits(keys, ANN, HERE)] == [True, True]
        path.unlink()
        assert [admits(keys, ANN, HERE), admits(keys, ANN, HERE)] == [False, False]
    assert ["cannot be read" in words for words in caplog.messages] == [False, True] * 2


def test_a_file_with_only_a_private_key_says_so(path):
    with pytest.raises(ValueError, match=r"no public key.*line 1: it is a private key"):
        listing(path, ANN.export_private_key().decode())
