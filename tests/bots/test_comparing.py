from game.cli import main


def test_a_comparison_says_whether_the_gap_is_more_than_chance(capsys):
    def verdict(sweep):
        assert main(["playtest", "--games", "20", "--jobs", "1", "--sweep", sweep]) == 0
        lines = capsys.readouterr().out.splitlines()
        return next(line for line in lines if "More than chance" in line).split()[-1]

    assert verdict("goal=1,500") == "yes"
    assert verdict("late_round=40,41") == "no"
