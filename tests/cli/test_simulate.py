import pytest


def test_a_seed_fixes_the_records_and_they_verify(cardshed, tmp_path):
    def simulate(seed):
        path = tmp_path / "out.jsonl"
        arguments = (
            f"larevolt --bots random,greedy,random --matches 4 --option wins=5 --seed {seed}"
        )
        assert cardshed("simulate", *arguments.split(), "--out", path).exit_code == 0
        assert "4 of 4 ok" in cardshed("verify", path).stdout
        return path.read_text()

    assert simulate(1) == simulate(1) != simulate(-1)
    assert '"wins":5' in simulate(1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess --bots greedy,greedy", "no game"),
        ("larevolt --bots greedy,greedy", "3 to 4 players"),
        ("bigtwo --bots greedy,genius", "no bot"),
        ("bigtwo --bots greedy,greedy --option limit", "KEY=VALUE"),
        ("bigtwo --bots greedy,greedy --option limit=many", "from 1 to 500"),
        ("bigtwo --bots greedy,greedy --out /no/such/folder/x", "can't be written"),
    ],
)
def test_wrong_usage_names_its_cause(cardshed, arguments, cause):
    result = cardshed("simulate", *arguments.split(), "--matches", 1)
    assert result.exit_code == 2
    assert cause in result.stderr
