import pytest

from tests.harness.people import ApiPerson, Visitor


@pytest.fixture
def family(server):
    return [ApiPerson.new(server, name) for name in ("Oma", "Anna", "Ben")]


@pytest.fixture
def visitor(server):
    """Makes browsers that hold those people."""
    made = []

    def make(*people, at=None, **headers):
        made.append(Visitor(at or server, *people, **headers))
        return made[-1]

    yield make
    for each in made:
        each.close()
