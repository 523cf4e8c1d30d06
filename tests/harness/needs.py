"""A pytest plugin: marks that say what each test needs, and the time limits that go with them."""

import inspect
from functools import cache

import pytest

NEEDS = {
    "server": "starts a server, or runs its commands",
    "browser": "drives Chromium",
    "postgres": "needs PostgreSQL",
    "redis": "needs Redis",
    "nginx": "needs nginx",
    "node": "needs Node.js and the packages in package.json",
}
SECONDS = {"quick": 120, "other": 600, "long": 1200}

_starters = {}
_running = []


def starts(need):
    """Decorates a class or function. A test or fixture that names it is marked with the need."""

    def register(starter):
        _starters[starter] = need
        return starter

    return register


def claim(need):
    """Fails the running test if it lacks the mark. Outside pytest, anything may start."""
    if _running and not _running[-1].get_closest_marker(need):
        pytest.fail(f"This test {NEEDS[need]}: give it @pytest.mark.{need}", pytrace=False)


def pytest_configure(config):
    marks = NEEDS | {
        "long": "takes long: `make long` runs it, `make test` does not",
        "engines": "plays in WebKit and Firefox too: `make engines` runs it, `make test` does not",
        "quick": "given to every test that has none of the marks above",
    }
    for name, meaning in marks.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_itemcollected(item):
    for need in sorted({need for function in _functions_of(item) for need in _needs_of(function)}):
        item.add_marker(need)
    marks = {mark.name for mark in item.iter_markers()}
    if marks & {"browser", "postgres", "redis", "nginx"}:
        item.add_marker("server")
    kind = "long" if "long" in marks else "other" if marks & set(NEEDS) else "quick"
    if kind == "quick":
        item.add_marker("quick")
    if "timeout" not in marks and item.config.getoption("timeout") is None:
        item.add_marker(pytest.mark.timeout(SECONDS[kind]))


def pytest_collection_modifyitems(items):
    """A long test that came last would leave the other workers idle."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    _running.append(item)
    try:
        return (yield)
    finally:
        _running.pop()


def _functions_of(item):
    if isinstance(item, pytest.Function):
        yield item.function
        for definitions in item._fixtureinfo.name2fixturedefs.values():
            yield from (definition.func for definition in definitions)


@cache
def _needs_of(function):
    """Follows the names in its code, through the tests' own helper functions."""
    needs, seen, waiting = set(), set(), [inspect.unwrap(function)]
    while waiting:
        if (each := waiting.pop()) in seen:
            continue
        seen.add(each)
        if each in _starters:
            needs.add(_starters[each])
        elif inspect.isclass(each):
            waiting += each.__bases__
        elif inspect.isfunction(each) and _is_of_the_tests(each, function):
            named = (each.__globals__.get(name) for name in _names_in(each.__code__))
            waiting += [it for it in named if inspect.isfunction(it) or inspect.isclass(it)]
    return needs


def _is_of_the_tests(helper, function):
    return helper.__module__ == function.__module__ or helper.__module__.startswith("tests.")


def _names_in(code):
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names_in(inner)
