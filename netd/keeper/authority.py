"""The campaign's certificate authority. It signs one certificate, for all the Net's processes, and its key is dropped.

Only a Net on a LAN imports this module, and only once in its life: cryptography is slow to load.
"""

from datetime import UTC, datetime

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from netwire.bridge import SERVER_NAME
from netwire.v1.internal_pb2 import Identity

# An invite must last as long as its campaign, and work on a machine whose clock is wrong.
_ALWAYS = datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
_AUTHORITY_NAME = "campaign"


def make_identity() -> Identity:
    signer, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    authority = _draft(_AUTHORITY_NAME, signer).add_extension(x509.BasicConstraints(True, 0), critical=True)
    certificate = (
        _draft(SERVER_NAME, key)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(SERVER_NAME)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
    )
    return Identity(
        authority=authority.sign(signer, hashes.SHA256()).public_bytes(Encoding.PEM).decode(),
        certificate=certificate.sign(signer, hashes.SHA256()).public_bytes(Encoding.PEM).decode(),
        key=key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
    )


def _draft(subject: str, key: ec.EllipticCurvePrivateKey) -> x509.CertificateBuilder:
    issuer, name = (x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, each)]) for each in (_AUTHORITY_NAME, subject))
    return x509.CertificateBuilder(issuer, name, key.public_key(), x509.random_serial_number(), *_ALWAYS)
