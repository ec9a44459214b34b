import pytest
import trustme


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture(scope="session")
def trusted(authority):
    """The file that makes a client trust the authority."""
    with authority.cert_pem.tempfile() as path:
        yield path


@pytest.fixture(scope="session")
def certificates(authority, tmp_path_factory):
    """Files with a key and a certificate each. One is right for localhost."""
    folder = tmp_path_factory.mktemp("certificates")
    issued = {
        "right": authority.issue_cert("localhost"),
        "for another name": authority.issue_cert("elsewhere.example"),
        "from a stranger": trustme.CA().issue_cert("localhost"),
    }
    paths = {name: folder / f"{number}.pem" for number, name in enumerate(issued)}
    for name, certificate in issued.items():
        certificate.private_key_and_cert_chain_pem.write_to_path(paths[name])
    return paths
