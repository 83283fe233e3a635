import pytest

from cardshed.server.http.errors import Denied
from cardshed.server.limits import Limits, Rate
from tests.server.running import run

ONE_A_MINUTE = Rate("tries", 1, 60)


def test_a_limit_holds_until_its_window_ends():
    limits = Limits(True, clock=iter([0, 59, 60]).__next__)
    run(limits.spend(ONE_A_MINUTE, "someone"))
    with pytest.raises(Denied, match="Try again in 1 s"):
        run(limits.spend(ONE_A_MINUTE, "someone"))
    run(limits.spend(ONE_A_MINUTE, "someone"))


def test_an_address_is_forgotten_although_nobody_else_calls():
    limits = Limits(True, clock=iter([0, 59, 60]).__next__)
    run(limits.spend(ONE_A_MINUTE, "192.0.2.1"))
    for is_held in (True, False):
        run(limits.forget_ended())
        assert ("192.0.2.1" in repr(vars(limits))) == is_held
