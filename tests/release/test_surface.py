"""A program that is written against a release keeps working in every later one."""

from tests.release import surface


def test_all_that_was_promised_is_still_there_and_all_that_is_public_is_promised():
    current, promised = surface.current(), surface.promised()
    assert sorted(promised - current) == [], "This would break programs."
    assert sorted(current - promised) == [], "Make it private, or run tests.release.surface."
