import pytest

from tests.browser import scenes
from tests.browser.player import button, serious_violations, sit_down


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_pages_and_their_sheets(device, theme):
    page = device(theme=theme)
    sit_down(page, scenes.end_of_a_deal())
    assert serious_violations(page) == []
    for path in (
        "/learn/bigtwo",
        "/learn/larevolt",
        "/learn/larevolt/strategy",
        "/matches",
        "/nowhere",
        "/",
    ):
        page.goto(path)
        page.wait_for_selector("h1")
        assert serious_violations(page) == []
    for sheet in ("Settings", "Set up Big Two", "Abandon the match"):
        button(page, sheet).click()
        assert serious_violations(page) == []
        button(page, "Close").click()


@pytest.mark.parametrize("size", [(360, 640), (1440, 900)], ids=str)
@pytest.mark.parametrize(
    "scene",
    [
        scenes.following_a_straight,
        scenes.following_a_pair_after_the_revolution,
        scenes.returning_two,
        scenes.picking,
        scenes.end_of_a_match,
    ],
)
def test_the_table(device, scene, size):
    assert serious_violations(sit_down(device(size=size), scene())) == []
